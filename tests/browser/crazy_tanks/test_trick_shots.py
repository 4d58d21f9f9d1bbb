import json
from itertools import cycle
from pathlib import Path

from playwright.sync_api import expect

from playbench.rules.crazy_tanks.editions import NEWEST
from tests.browser.crazy_tanks.devices import Keys, Thumbs
from tests.browser.crazy_tanks.steps import PLAYERS_TURN, in_battle, open_menu, play_to_result, to_menu
from tests.browser.crazy_tanks.test_screens import HUD, SHEET, faults_everywhere
from tests.browser.replays.steps import faults as faults_in_sheet

SOLUTIONS = json.loads((Path(__file__).parents[2] / "rules/crazy_tanks/trick_solutions.json").read_text())
TRICKS = list(NEWEST.tricks)
SAMPLE = ["first-shot", "round-the-rock", "undermine", "leap", TRICKS[-1]]
"""Between them they aim, drive, sink and jump. The rules' tests solve all twelve by held controls."""


def wait_for_trick(player, trick):
    player.page.wait_for_function(
        f"harness.frame?.state.trick?.id === '{trick}' && !harness.frame.outcome", polling=20
    )
    in_battle(player)


def solve(device, solution):
    if "drive" in solution:
        x, z, seconds = solution["drive"]
        device.drive(x * seconds * NEWEST.motion.drive_speed, z * seconds * NEWEST.motion.drive_speed)
    if "jump" in solution:
        device.aim(solution["jump"])
        device.use("jump")
        device.player.play_until("state.phase === 'jump'")
        device.player.play_until(PLAYERS_TURN)
        device.player.frames(1)
    device.aim(solution["bearing"], solution["elevation"])
    device.fire(solution["power"])


def test_a_newcomer_is_offered_the_tricks_earns_stars_by_keys_and_touch_and_keeps_them(new_player):
    player = open_menu(new_player(size=(844, 390), touch=True))
    page, both = player.page, cycle([Keys(player), Thumbs(player)])
    player.button("Trick shots New? Learn here").click()
    wait_for_trick(player, TRICKS[0])
    expect(page.locator("#hint")).to_contain_text("Hold Fire")

    for trick, device in zip(SAMPLE, both, strict=False):
        if trick != TRICKS[0]:
            to_menu(player)
            page.locator("#choose-trick").press("Enter")
            expect(page.locator("#tricks")).to_be_visible()
            device.press(f"[data-trick={trick}]")
        wait_for_trick(player, trick)
        solve(device, SOLUTIONS[trick])
        if trick == "undermine":
            player.play_until("state.tanks[1].fate")
            expect(page.locator("#tags")).to_contain_text("Sunk")
        play_to_result(player)
        assert page.locator("#verdict").text_content() == "Perfect!", trick
        if trick == TRICKS[0]:
            assert faults_in_sheet(player, SHEET) == []
            device.press("#trick-result .primary")
            wait_for_trick(player, TRICKS[1])
    device.press("#trick-result .primary")
    expect(page.locator("#choose-trick")).to_contain_text("15 of 36 stars")

    open_menu(player)
    player.button("Trick shots 15 of 36 stars").click()
    expect(page.locator("#tricks").get_by_role("img", name="3 of 3 stars")).to_have_count(len(SAMPLE))
    faults = {"list": faults_everywhere(player, "#tricks button")}
    page.locator("[data-trick=undermine]").click()
    wait_for_trick(player, "undermine")
    faults["trick"] = faults_everywhere(player, HUD)

    # A worse try says what went wrong, and takes no star away.
    while not player.read("frame.outcome"):
        Keys(player).fire(20)
        page.keyboard.press("KeyF")
        player.play_until(f"frame.outcome || {PLAYERS_TURN}")
        player.frames(1)
    play_to_result(player)
    expect(page.get_by_role("dialog", name="Not quite")).to_contain_text("You ran out of shots")
    faults["result"] = faults_everywhere(player, SHEET)
    page.locator("#trick-result .primary").click()
    wait_for_trick(player, "undermine")
    to_menu(player)
    expect(page.locator("#choose-trick")).to_contain_text("15 of 36 stars")
    assert not any(faults.values()), str(faults)
