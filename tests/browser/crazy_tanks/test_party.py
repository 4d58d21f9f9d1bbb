"""Six tanks on one phone."""

from playwright.sync_api import expect

from tests.browser.crazy_tanks.steps import (
    fire,
    hold,
    open_menu,
    play_to_result,
    seat_party,
    set_sliders,
    start_match,
    to_menu,
)
from tests.browser.crazy_tanks.test_screens import HUD, faults_everywhere
from tests.browser.replays.steps import carry_on, saved_and_verified

PHONE = (390, 844)
SIX = ["human", "hard", "human", "hard", "gentle", "hard"]
NEEDS_A_PERSON = (
    "frame.outcome || document.querySelector('#hand-over[open]')"
    " || (state.phase === 'aiming' && state.tanks[state.seat].own)"
)
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".tag:not([hidden]) .badge")]
  .map((badge) => badge.getBoundingClientRect())
  .filter(({ x, y, right, bottom }) => x < 0 || y < 0 || right > innerWidth || bottom > innerHeight).length"""


def take_over(player):
    player.click("#hand-over .primary")
    player.page.evaluate("harness.settle()")
    player.frames(2)


def play_out(player):
    """The people shell their own feet, and skip every wait."""
    while True:
        player.page.keyboard.press("KeyF")
        player.play_until(NEEDS_A_PERSON)
        if player.read("frame.outcome"):
            return play_to_result(player)
        if player.page.locator("#hand-over").is_visible():
            take_over(player)
        else:
            player.page.keyboard.press("Digit5")
            fire(player, 1)


def test_six_play_volley_in_secret_through_a_reload_to_a_result(new_player, command, tmp_path):
    player = open_menu(new_player(size=PHONE, touch=True))
    page = start_match(player, party=SIX, turns="volley", teams=2).page
    start = player.state["tanks"][0]["position"]
    take_over(player)
    hold(player, "KeyW", 1000)
    set_sliders(player, power=77)
    moved = player.state["tanks"][0]["position"]
    assert moved != start
    fire(player, 40)

    for reloaded in (False, True):
        if reloaded:
            carry_on(open_menu(player), "#hand-over")
        expect(page.get_by_role("dialog", name="Pass to Player 3")).to_have_attribute("data-secret", "true")
        first = player.state["tanks"][0]
        assert (first["position"], first["power"], first["ready"]) == (start, 50, True)
    take_over(player)
    fire(player, 40)
    player.play_until("document.querySelector('#hand-over[open]')")
    take_over(player)
    player.play_until("state.phase === 'flight'", ms=100)
    assert player.state["tanks"][0]["position"] == moved
    assert {shell["seat"] for shell in player.state["shells"]} == set(range(6))
    assert page.evaluate(OUT_OF_SIGHT) == 0

    play_out(player)
    expect(page.locator("#verdict")).to_contain_text("Team")
    expect(page.locator("#result .award")).to_have_count(6)
    saved_and_verified(player, command, tmp_path)


def test_six_play_in_turns_to_a_result_on_screens_that_fit_every_size_and_language(player):
    page, faults = player.page, {}
    to_menu(player)
    seat_party(player, SIX, teams=3)
    faults["party"] = faults_everywhere(
        player, "#party :is(h2, .choice > span, .flag, .about, select, .choice button)"
    )
    start_match(player, party=SIX, teams=3)
    faults["battle"] = faults_everywhere(player, HUD)
    play_out(player)
    expect(page.locator("#result .award")).to_have_count(6)
    faults["result"] = faults_everywhere(player, "#result :is(h2, #summary, tr)")
    assert {screen: found for screen, found in faults.items() if found} == {}
