from playwright.sync_api import expect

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
# The graphics come back as those of a GPU that cannot draw into half floats.
WITHOUT_HALF_FLOATS = """async () => {
  const canvas = document.querySelector(".stage");
  const gl = canvas.getContext("webgl2");
  const { getExtension, drawElementsInstanced } = gl;
  gl.getExtension = (name) => (/color_buffer/.test(name) ? null : getExtension.call(gl, name));
  gl.drawElementsInstanced = (...given) => {
    harness.drawn.lost ||= gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE;
    drawElementsInstanced.apply(gl, given);
  };
  const once = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
  const control = gl.getExtension("WEBGL_lose_context");
  control.loseContext();
  await once("webglcontextlost");
  await new Promise((resolve) => setTimeout(resolve));
  control.restoreContext();
  await once("webglcontextrestored");
}"""


def test_quality_follows_the_frame_rate_the_players_choice_and_the_gpu(new_player):
    player = new_player(size=(390, 600), touch=True, device_scale_factor=3, quality="auto")
    page = player.page
    player.context.add_init_script(WITH_A_GPU + NOTE_BLOOM)
    # The first screen is drawn without Python.
    player.context.route("**/runtime/**", lambda _: None)
    page.goto(ODD_ARMS.address)
    page.locator("#menu [data-label=settings]").wait_for()

    def after(seconds, ms):
        player.play(seconds, ms)
        return page.evaluate("document.querySelector('.stage').width / 390"), "bloomed" in player.read(
            "drawn"
        )

    def choose(quality):
        page.locator("#settings select:has([value=high])").select_option(quality)

    assert after(0.1, ms=16) == (1.5, True)
    assert after(1.2, ms=33) == (1, True)
    assert after(2, ms=100) == (1, False)
    page.locator("#menu [data-label=settings]").click()
    choose("high")
    assert after(0.1, ms=16) == (1.5, True)

    page.evaluate(WITHOUT_HALF_FLOATS)
    assert after(0.1, ms=16) == (1, False)
    assert player.read("drawn.lost") is False
    choose("auto")
    choose("high")
    expect(page.locator(".notices")).to_contain_text("cannot draw High")
