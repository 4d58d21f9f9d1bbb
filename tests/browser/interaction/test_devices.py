import re

from playwright.sync_api import expect

from tests.browser.board_breaker import steps as hammer
from tests.browser.every_game.drivers import BOARD_BREAKER

LISTENING = """
  navigator.audioSession = { type: "auto" };
  harness.decoded = harness.heard = 0;
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).finally(() => setTimeout(() => harness.decoded++));
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { harness.heard++; start.call(this); };
"""


def test_a_gamepad_works_the_front_page_and_an_unknown_one_is_explained(new_player):
    player = new_player()
    player.context.route(re.compile("/runtime/"), lambda _: None)
    page = player.page
    page.goto("./")
    page.evaluate("""() => {
      navigator.getGamepads = () => [{ mapping: "", axes: [-1, -1], buttons: [] }];
      dispatchEvent(new Event("gamepadconnected"));
    }""")
    expect(page.locator(".notices p")).to_contain_text("does not know this gamepad")
    player.plug_in_pad()
    for button in ("A", "Right", "Right"):
        player.pad_press(button)
    with page.expect_navigation(url=re.compile("/board-breaker/$")):
        page.evaluate("harness.pad.buttons[0].pressed = true; void harness.step(1, 16)")


def test_the_first_wind_up_is_heard_and_its_bar_shows_in_forced_colours(new_player):
    player = new_player(muted=False, forced_colors="active")
    player.context.add_init_script(LISTENING)
    page = hammer.open_game(player).page
    page.wait_for_function("harness.decoded === 2", polling=50)
    page.keyboard.down("Space")
    assert player.read("heard") == 1
    assert page.evaluate("navigator.audioSession.type") == "ambient"
    assert BOARD_BREAKER.is_acting(player)
    assert player.shows_fill("#charge", "#charge")
