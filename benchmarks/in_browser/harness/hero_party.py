"""A party of ODD ARMS, set up on the held clock as four players would."""

import json
from collections.abc import Sequence
from pathlib import Path

from in_browser.harness.scenes import CROWD
from in_browser.harness.visit import IN_PLAY, RECORD, Visit

GAME = "odd-arms"
LAPS_SECONDS = 109
"""About as long as a lone hero takes to gather a crowd, so that all have as many upgrades."""
LATEST_SECONDS = 165
"""So that the measurement ends before the run does."""
STURDIEST = ("snail", "capybara", "frog", "avocado")


def start_four(visit: Visit, corners: Sequence[int]) -> None:
    """From then on, the probe's laps are all four's, each from their own corner."""
    choices = [{"loadout": {**RECORD["loadout"], "hero": hero}, "toy": ""} for hero in STURDIEST]
    stored = json.dumps({"version": 1, "data": {"choices": choices, "scores": {}}})
    visit.page.add_init_script(f"localStorage['playbench:odd-arms:party'] = {stored!r}")
    visit.load(GAME)
    visit.page.locator("#together-open").press("Enter")
    visit.page.locator("#together[open]").wait_for()
    visit.read(Path(__file__).with_name("four-pads.js").read_text("utf-8"))
    visit.read(f"lapsFrom({list(corners)})")
    visit.page.locator("#party-play").press("Enter")
    visit.page.locator(IN_PLAY[GAME]).wait_for()


def gather_party_crowd(visit: Visit) -> None:
    """Four heroes kill too fast for the horde to stay at its very cap."""
    thick = f"frame.time > {LAPS_SECONDS} && probe.enemies >= {CROWD - 10}"
    visit.frames(4 * LATEST_SECONDS, 250, until=f"(probe.runLaps(), {thick})")
    if visit.read("harness.frame.outcome") or visit.read("probe.enemies") < CROWD - 10:
        raise SystemExit("Four heroes who run laps no longer gather a crowd: choose another seed.")
