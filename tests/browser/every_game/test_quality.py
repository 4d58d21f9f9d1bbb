from tests.browser.every_game.drivers import ODD_ARMS

WITH_A_GPU = """
  const ask = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "A real GPU" : ask.call(this, name); // UNMASKED_RENDERER_WEBGL
  };
"""
# Only bloom makes mipmaps in every frame.
NOTE_BLOOM = """
  const { generateMipmap } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.generateMipmap = function (target) {
    harness.drawn.bloomed = true;
    generateMipmap.call(this, target);
  };
"""


def test_auto_steps_down_when_frames_are_slow_and_back_up_when_they_are_not(new_player):
    player = new_player(size=(390, 600), touch=True, device_scale_factor=3, quality="auto")
    player.context.add_init_script(WITH_A_GPU + NOTE_BLOOM)
    ODD_ARMS.open(player)

    def after(seconds, ms):
        player.play(seconds, ms)
        ratio = player.page.evaluate("document.querySelector('.stage').width / 390")
        return ratio, "bloomed" in player.read("drawn")

    assert after(2, ms=16) == (1.5, True)
    assert after(3, ms=33) == (1, True)
    assert after(3, ms=100) == (1, False)
    assert after(20, ms=16) == (1, True)
