"""Parties on one screen, from joining to the replay."""

import json

from playwright.sync_api import expect

from tests.browser.odd_arms.party.steps import heroes, open_setup, plug_in, press, start_party, unplug
from tests.browser.odd_arms.steps import in_battle, play_to_result
from tests.browser.replays.steps import (
    carry_on,
    close_viewer,
    resume,
    saved_and_verified,
    seek,
    show_more,
    shown,
)

SIZES = [(320, 568), (390, 844), (640, 360), (821, 462), (1280, 720)]
SETUP = "#together > header > *, .seats, #together footer button"
HUD = "#hud :is(.card, .hand, .pill, .set-switch, .tools, #clearing, #offer, #stick, .ring)"
RESULT = "h2, dl, form button, #party-result li"
WALKER = """from playbench import Command
class Bot:
    def decide(self, view):
        return [Command("move", 0, -1 if view["seconds"] < 4 else 1 / 0)]
"""


def faults(player, panels):
    found = {}
    for size in SIZES:
        player.resize(size)
        found[size] = player.layout_faults(panels)
    # Last, because the layout check ends any fade, in which axe would find too little contrast.
    found["axe"] = player.axe_faults()
    return {where: what for where, what in found.items() if what}


def places(player):
    return [(round(each["hero"]["x"]), round(each["hero"]["z"])) for each in heroes(player)]


def moved_by(player, steer):
    """The seats whose heroes move meanwhile."""
    before = places(player)
    steer(True)
    player.play(0.5)
    steer(False)
    player.play(0.3)
    return [seat for seat, place in enumerate(places(player)) if place != before[seat]]


def ends_with_a_replay(player, command, folder, heroes):
    result = play_to_result(player)
    expect(result.locator("#party-result .award")).to_have_count(heroes)
    expect(result.locator("#score")).to_contain_text("New best!")
    score, mode = player.state["party"]["summary"]["score"], player.state["mode"]
    assert player.read("frame.result.figures.score") == score
    stored = player.page.evaluate(
        "['odd-arms', 'odd-arms:party'].map((name) => localStorage[`playbench:${name}`])"
    )
    solo, party = (json.loads(text or '{"data": {}}')["data"] for text in stored)
    assert (solo.get("scores", {}), party["scores"]) == ({}, {mode: {str(heroes): score}})
    saved_and_verified(player, command, folder)
    ticks = player.read("frame.ticks")
    show_more(player)
    player.page.locator("#watch-replay").press("Enter")
    shown(player, "#viewer")
    expect(player.page.locator(".status:visible")).to_have_count(heroes)
    assert seek(player, "End") == ticks
    close_viewer(player)


def test_two_on_one_keyboard(new_player, command, tmp_path, mode="classic"):
    player = open_setup(new_player())
    keyboard = player.page.keyboard
    player.click(f"#together [data-mode={mode}]")
    for key in ("ArrowUp", "KeyW", "KeyD", "Enter", "Space"):
        keyboard.press(key)
    in_battle(player)
    assert player.read("frame.state.party.friends.length") == 1

    def holding(key):
        return lambda down: keyboard.down(key) if down else keyboard.up(key)

    assert moved_by(player, holding("KeyW")) == [1]
    player.play(1.5)
    player.page.reload()
    expect(player.page.locator("#continue")).to_contain_text("Astro Cat + Mushroom Hero")
    carry_on(player)
    resume(player)
    assert [moved_by(player, holding(key)) for key in ("ArrowDown", "KeyW")] == [[0], [1]]
    ends_with_a_replay(player, command, tmp_path, 2)
    player.page.locator("#result [value=menu]").click()
    expect(player.page.locator(".seat-card h3").first).to_have_text("Arrow keys")


def test_four_on_pads(new_player, command, tmp_path, mode="night"):
    player = open_setup(new_player())
    page = player.page
    player.click(f"#together [data-mode={mode}]")
    for pad in (3, 2, 1, 0):
        plug_in(player, pad)
        press(player, pad, "A")
    assert faults(player, SETUP) == {}
    start_party(player).play_until("state.offer.length")
    page.evaluate("harness.frozen = true")
    assert faults(player, HUD) == {}
    page.evaluate("harness.frozen = false")
    press(player, 1, "Y")
    player.play(0.2)
    assert [bool(each["weapons"].get("orbit")) for each in heroes(player)] == [False, False, True, False]

    def tilting(pad):
        return lambda down: page.evaluate(f"harness.pads[{pad}].axes[1] = {int(down)}")

    unplug(player, 2)
    expect(page.locator("#unplugged")).to_contain_text("Player 2")
    page.reload()
    carry_on(player)
    expect(page.locator("#unplugged p")).to_have_count(4)
    for pad in range(4):
        plug_in(player, pad)
    expect(page.locator("#unplugged p")).to_have_count(0)
    resume(player)
    assert moved_by(player, tilting(2)) == [1]
    ends_with_a_replay(player, command, tmp_path, 4)
    assert faults(player, RESULT) == {}


def test_a_finger_plays_beside_a_bot_from_the_lab(new_player):
    player = new_player(size=(390, 844), touch=True)
    page = player.page
    bot = {"version": 1, "data": {"name": "<b>Ann", "game": "odd-arms", "source": WALKER, "edited": 1}}
    page.add_init_script(
        f"if (self === top) localStorage['playbench:lab:bot:1-2'] = {json.dumps(json.dumps(bot))}"
    )
    page.goto("odd-arms/?friend=1-2&seed=3")
    shown(player, "#together")
    page.locator(".add-buddy:visible").tap()
    start_party(player)
    expect(page.locator(".status .name:visible")).to_have_text(["Player 1", "<b>Ann", "Buddy"])
    # The bot thinks in real time, so the frames that this takes cannot be counted.
    page.wait_for_function(
        "() => document.querySelector('.notices p') || void harness.step(1, 100)", polling=20
    )
    expect(page.locator(".notices")).to_have_text("<b>Ann stopped at line 4, and stands still.")
    assert places(player)[1][1] < -10
    player.play_until("state.offer.length")
    page.evaluate("harness.frozen = true")
    assert faults(player, HUD) == {}
