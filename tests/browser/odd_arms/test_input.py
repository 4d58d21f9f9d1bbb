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


def test_the_same_keys_give_the_same_run_at_any_refresh_rate_and_in_cpython(new_player):
    player = start_run(open_menu(new_player(), seed=5))
    digests = set()
    for hertz in (30, 60, 144):
        player.page.keyboard.press("Escape")
        player.button("Run it back").click()
        player.agree()
        player.page.wait_for_function("harness.frame.time === 0", polling=50)
        player.page.evaluate("harness.commands.length = 0")
        player.page.evaluate(KEYS_IN_TIME, [hertz, PRESSES])
        player.play_until("document.querySelector('#result').open")
        digests.add(player.read("frame.result.digest"))
        commands = player.read("commands")
        player.button("Run it back").click()
        in_battle(player)
    assert [name for _, name, *_ in commands] == ["move", "move", "dash", "move", "move"]
    live = LiveGame(Playthrough(DEFINITION, {"seed": 5, "setup": FIRST_LOADOUT}))
    assert digests == {live.advance(200, commands)["result"]["digest"]}


def test_keys_are_read_by_position_and_shortcuts_are_left_alone(new_player):
    player = start_run(open_menu(new_player()))
    press = "init => dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init }))"
    assert player.page.evaluate(press, {"code": "KeyS", "key": "s", "ctrlKey": True}), "Ctrl-S was prevented"
    player.page.evaluate(press, {"code": "KeyD", "key": "В"})  # Ukrainian, with Caps Lock
    player.play(1)
    assert player.state["hero"]["x"] == pytest.approx(6.8, abs=0.15)
    assert player.state["hero"]["z"] == 0


def test_upgrades_and_the_nova_by_key_and_by_click(new_player):
    player = start_run(open_menu(new_player()))
    keys = player.page.keyboard

    def circle_until(condition):
        for key in ["KeyD", "KeyS", "KeyA", "KeyW"] * 20:
            if player.page.evaluate(f"(({{ state }}) => {condition})(harness.frame)"):
                return
            keys.down(key)
            player.play(1.25, ms=250)
            keys.up(key)
        pytest.fail(f"Never came true: {condition}")

    circle_until("state.offer.length")
    expect(player.page.locator("#offer b")).to_have_text(
        ["Sardine Chainsaw", "Cactus Club", "Plunger Patrol"]
    )
    keys.press("Digit2")
    player.frames(3)
    assert player.state["weapons"]["orbit"] == {"id": "cactus", "level": 1}

    circle_until("state.energy === 100")
    expect(player.page.get_by_text("Q NOVA READY!")).to_be_visible()
    keys.press("KeyQ")
    player.frames(3)
    assert player.state["energy"] < 100

    circle_until("state.offer.length")
    waiting = player.state["queued"]
    player.page.locator("#offer button").last.click()
    keys.press("Space")  # Still a dash, not a second press of the card.
    player.frames(3)
    assert (player.state["queued"], player.state["hero"]["dashing"]) == (waiting - 1, True)


@pytest.fixture
def steering(new_player):
    """A phone with a thumb pushing the stick to the right."""
    player = start_run(open_menu(new_player(size=(390, 844), touch=True)))
    x, y = player.touch(1, player.page.locator("#stick"))
    player.touch(1, (x + 80, y))
    player.play(0.5)
    assert player.state["hero"]["moving"] == pytest.approx(1)
    return player


def test_a_second_finger_dashes_and_pauses_while_the_stick_is_held(steering):
    steering.touch(2, steering.button("Dash"))
    steering.frames(3)
    assert steering.state["hero"]["dashing"]
    steering.lift(2)
    steering.play(1)
    before = steering.state["hero"]["x"]
    steering.play(0.5)
    assert steering.state["hero"]["x"] - before == pytest.approx(3.4, abs=0.15)

    steering.touch(2, steering.button("Pause"))
    steering.lift(2)
    expect(steering.page.get_by_role("dialog", name="Paused")).to_be_visible()


@pytest.mark.parametrize("interrupt", ["cancel", "rotate"])
def test_an_interrupted_stick_lets_go(steering, interrupt):
    steering.cancel_touches() if interrupt == "cancel" else steering.resize((844, 390))
    steering.play(0.3)
    assert steering.state["hero"]["moving"] == 0


def test_a_gamepad_alone_gets_through_the_menu_and_plays(new_player):
    player = open_menu(new_player())
    player.plug_in_pad()
    for button in ["A", "A", "A"]:
        player.pad_to("#next")
        player.pad_press(button)
    in_battle(player)
    player.page.evaluate("harness.pad.axes[0] = -0.5")
    player.play(1)
    assert player.state["hero"]["moving"] == pytest.approx(0.5)
    player.pad_press("A")
    assert player.state["hero"]["dashing"]
    player.pad_press("Start")
    expect(player.page.get_by_role("dialog", name="Paused")).to_be_visible()
    expect(player.button("Resume")).to_be_focused()  # The stick is still tilted.
    player.page.evaluate("harness.pad.axes[0] = 0")
    player.pad_press("B")
    expect(player.page.get_by_role("dialog", name="Paused")).to_be_hidden()
