"""A party of Crazy Tanks, set up on the held clock as a player would."""

from collections.abc import Sequence

from in_browser.harness.scenes import CHARGED, charge_cataclysm
from in_browser.harness.visit import IN_PLAY, Visit

GAME = "crazy-tanks"


def start_party(visit: Visit, players: Sequence[str], turns: str) -> None:
    visit.load(GAME)
    page = visit.page
    for button in ("#play-together", f"#party [data-tanks='{len(players)}']", f"#party [data-turns={turns}]"):
        page.locator(button).press("Enter")
    for seat, player in enumerate(players):
        page.locator(".seat [data-label=playedBy]").nth(seat).select_option(player)
    page.locator("#start-party").press("Enter")
    page.locator(IN_PLAY[GAME]).wait_for()


def aim_six_cataclysms(visit: Visit) -> None:
    """Six people fire theirs at the rival that they face, and the volley is launched."""
    for _ in range(6):
        _take_over(visit)
        charge_cataclysm(visit)
        visit.frames(100, 100, until=CHARGED)
        visit.page.keyboard.up("Space")
        visit.frames(2)
    _take_over(visit)


def _take_over(visit: Visit) -> None:
    visit.read("harness.wait(500)")
    visit.page.locator("#hand-over .primary").press("Enter")
    visit.read("harness.settle()")
    visit.frames(2)
