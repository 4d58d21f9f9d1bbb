import json

import pytest
from playwright.sync_api import expect

from playbench.rules.odd_arms import DEFINITION
from playbench.rules.playthrough import Playthrough
from playbench.worker.live import LiveGame
from tests.browser.odd_arms.steps import FIRST_LOADOUT, in_battle, open_menu, start_run

KEYS_IN_TIME = """async ([hertz, presses]) => {
  const ms = 1000 / hertz;
  await harness.step(1, ms);
  for (let frame = 0; frame < 3 * hertz; frame++) {
    for (const [at, type, code] of presses.filter(([at]) => Math.floor(at / ms) === frame)) {
      harness.wait(at - frame * ms);
      dispatchEvent(new KeyboardEvent(type, { code }));
      harness.wait(frame * ms - at);
    }
    await harness.step(1, ms);
  }
}"""
PRESSES = [
    (205, "keydown", "KeyD"),
    (710, "keydown", "KeyW"),
    (1011, "keydown", "Space"),
    (1023, "keyup", "Space"),
    (1490, "keyup", "KeyD"),
    (2605, "keyup", "KeyW"),
]


def run_it_back(player):
    """From the pause menu."""
    player.button("Run it back").click()
    player.agree()
    player.page.wait_for_function("harness.frame.time === 0", polling=50)
    player.page.evaluate("harness.commands.length = 0")


def test_the_same_keys_give_the_same_run_at_any_refresh_rate_and_in_cpython(new_player):
    player = start_run(open_menu(new_player(), seed=5))
    digests, places = set(), set()
    for hertz in (30, 60, 144):
        player.page.keyboard.press("Escape")
        run_it_back(player)
        player.page.evaluate(KEYS_IN_TIME, [hertz, PRESSES])
        commands, hero = player.read("commands"), player.state["hero"]
        assert [name for _, name, *_ in commands] == ["move", "move", "dash", "move", "move"]
        live = LiveGame(Playthrough(DEFINITION, {"seed": 5, "setup": FIRST_LOADOUT}))
        digests.add(live.advance(200, commands)["result"]["digest"])
        places.add((hero["x"], hero["z"]))
    player.play_until("frame.outcome")
    assert (digests, len(places)) == ({player.read("frame.result.digest")}, 1)


def test_a_gamepad_alone_plays_and_so_do_the_keys_and_the_mouse(new_player):
    player = open_menu(new_player())
    page, keys = player.page, player.page.keyboard
    player.plug_in_pad()
    for _ in range(3):
        player.pad_to("#next")
        player.pad_press("A")
    in_battle(player)
    page.evaluate("harness.pad.axes[0] = -0.5")
    player.play(1, ms=250)
    assert player.state["hero"]["moving"] == pytest.approx(0.5)
    player.pad_press("A")
    assert player.state["hero"]["dashing"]
    player.pad_press("Start")
    expect(player.button("Resume")).to_be_focused()  # The stick is still tilted.
    page.evaluate("harness.pad.axes[0] = 0")
    player.pad_press("B")
    expect(page.get_by_role("dialog", name="Paused")).to_be_hidden()

    page.evaluate("harness.settle()")
    keys.press("Escape")
    run_it_back(player)
    in_battle(player)

    def circle_until(condition):
        for key in ["KeyD", "KeyS", "KeyA", "KeyW"] * 20:
            if page.evaluate(f"(({{ state }}) => {condition})(harness.frame)"):
                return
            keys.down(key)
            player.play(1.25, ms=250)
            keys.up(key)
        pytest.fail(f"Never came true: {condition}")

    circle_until("state.offer.length")
    expect(page.locator("#offer b")).to_have_text(["Sardine Chainsaw", "Cactus Club", "Plunger Patrol"])
    keys.press("Digit2")
    player.frames(3)
    assert player.state["weapons"]["orbit"] == {"id": "cactus", "level": 1}

    circle_until("state.energy === 100")
    expect(page.get_by_text("Q NOVA READY!")).to_be_visible()
    keys.press("KeyQ")
    player.frames(3)
    assert player.state["energy"] < 100

    circle_until("state.offer.length")
    waiting = player.state["queued"]
    page.locator("#offer button").last.dblclick()
    keys.press("Space")  # Still a dash, not another press of the card.
    player.frames(3)
    assert (player.state["queued"], player.state["hero"]["dashing"]) == (waiting - 1, True)
    assert [name for _, name, *_ in player.read("commands")].count("pick") == 2


def test_thumbs_play_in_forced_colours_and_a_stray_key_in_the_loadout_is_left_out(new_player):
    player = new_player(size=(390, 844), touch=True, forced_colors="active")
    stored = {
        "loadout": {**FIRST_LOADOUT, "orbit": None, "bot": "skilled"},
        "best": {"survived": 1, "kills": 1},
    }
    text = json.dumps({"version": 1, "data": stored})
    player.context.add_init_script(f"localStorage['playbench:odd-arms'] ??= {text!r}")
    page = open_menu(player).page
    background = "cards => cards.map((card) => getComputedStyle(card).backgroundColor)"
    chosen, *others = page.locator(".cards label:visible").evaluate_all(background)
    assert chosen not in others
    start_run(player).play(1, ms=250)
    assert player.state["hero"]["x"] == 0
    for meter in ("#health", "#level"):
        assert player.shows_fill(f"{meter} .bar", meter)

    def push_the_stick():
        x, y = player.touch(1, page.locator("#stick"))
        player.touch(1, (x + 80, y))
        player.play(0.5, ms=250)
        assert player.state["hero"]["moving"] == pytest.approx(1)

    for interrupt in (player.cancel_touches, lambda: player.resize((844, 390))):
        push_the_stick()
        interrupt()
        player.play(0.3)
        assert player.state["hero"]["moving"] == 0
    player.lift(1)

    push_the_stick()
    player.touch(2, player.button("Dash"))
    player.frames(3)
    assert player.state["hero"]["dashing"]
    player.lift(2)
    player.play(0.5, ms=250)
    before = player.state["hero"]["x"]
    player.play(0.5)
    assert player.state["hero"]["x"] - before == pytest.approx(3.4, abs=0.15)
    player.touch(2, player.button("Pause"))
    player.lift(2)
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
