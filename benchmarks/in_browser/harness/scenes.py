"""The heaviest moments of the 3D games, reached with a player's commands."""

import json

from in_browser.harness.visit import IN_PLAY, RECORD, Visit
from playbench.rules.odd_arms.progress import fresh
from playbench.rules.odd_arms.progress.feats import FEATS

CROWD = 180
MEASURED_SECONDS = 6
NIGHT_SEED = 2
"""One on which the bot lives to fight the last bosses."""
CHARGED = "frame.state.charge > 45"
LAST_BOSSES = "frame.state.bosses.some(({ last }) => last) || frame.outcome"
ROUND_IS_OVER = "frame.state.round > 1 || frame.outcome"


def gather_crowd(visit: Visit) -> None:
    """A hero who runs laps and never uses the nova has the whole horde at its heels in two minutes."""
    visit.frames(720, 250, until=f"(probe.runLaps(), probe.enemies >= {CROWD})")
    if visit.read("probe.enemies") < CROWD:
        raise SystemExit(f"Running laps no longer gathers {CROWD} enemies: choose another seed.")


def play_for(visit: Visit, each_poll: str = "0") -> None:
    """Some seconds, on the real clock."""
    end = visit.read("harness.frame.time") + MEASURED_SECONDS
    visit.wait_until(f"({each_poll}, frame.time > {end} || frame.outcome)")


def run_laps(visit: Visit) -> None:
    play_for(visit, "probe.runLaps()")


def reach_night(visit: Visit) -> None:
    """Has a bot begin Night Shift's top level, with every trinket open."""
    feats = {feat.counts: feat.need for feat in sorted(FEATS, key=lambda feat: feat.need)}
    record = {
        **RECORD,
        "mode": "night",
        "level": 5,
        "hat": "propeller",
        "progress": {**fresh(), "records": feats},
    }
    stored = json.dumps({"version": 1, "data": record})
    visit.page.add_init_script(f"localStorage['playbench:odd-arms'] = {stored!r}")
    visit.load("odd-arms", NIGHT_SEED)
    visit.page.locator("#watch").click()
    visit.page.locator(IN_PLAY["odd-arms"]).wait_for()
    visit.frames(10)


def reach_last_bosses(visit: Visit) -> None:
    reach_night(visit)
    visit.frames(1000, 250, until=LAST_BOSSES)
    if visit.read("harness.frame.outcome"):
        raise SystemExit("The bot no longer reaches the last boss: choose another seed.")


def charge_cataclysm(visit: Visit) -> None:
    visit.page.keyboard.press("Digit5")
    visit.page.keyboard.down("Space")


def play_round(visit: Visit) -> None:
    """On the real clock: the player aims and fires the Cataclysm, and both AI tanks answer."""
    for key in ("ArrowUp", "ArrowDown"):
        visit.page.keyboard.press(key, delay=1000)
    charge_cataclysm(visit)
    visit.wait_until(CHARGED)
    visit.page.keyboard.up("Space")
    visit.wait_until(ROUND_IS_OVER)
