from tests.browser.every_game.drivers import every_game

LISTENING = """
  window.AudioContext = class extends AudioContext {
    constructor() { super(); harness.audio = this; }
    createMediaElementSource(element) {
      harness.music = element;
      return super.createMediaElementSource(element);
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () { harness.heard = true; start.call(this); };
"""


@every_game
def test_sound_starts_with_a_gesture_recovers_and_stops_when_hidden_or_muted(new_player, game):
    player = new_player(muted=False)
    player.context.add_init_script(LISTENING)
    page = game.open(player).page

    def until(state):
        page.wait_for_function(f"harness.audio?.state === {state!r}", polling=50)

    assert player.read("audio") is None
    page.keyboard.press("KeyZ")
    until("running")
    if game.has_menus:
        page.wait_for_function("harness.music.loop && harness.music.currentTime > 0", polling=50)
    page.wait_for_load_state("networkidle")
    game.begin(player)
    for _ in range(20):
        game.answers_a_key(player)
        player.play(1, ms=250)
        if player.read("heard"):
            break
    assert player.read("heard")

    page.evaluate("harness.audio.suspend()")  # As the system does for a phone call.
    page.keyboard.press("KeyZ")
    until("running")

    player.set_hidden(True)
    until("suspended")
    assert player.read("music?.paused ?? true")
    player.set_hidden(False)
    until("running")

    game.resume(player)
    page.locator("[data-label=sound]:visible").click()
    until("suspended")
    page.reload()
    assert page.locator("[data-label=sound]:visible").get_attribute("aria-pressed") == "false"
