"""A drawing that enemies wear, as Low draws them."""

from playwright.sync_api import expect

from tests.browser.odd_arms.steps import open_menu, start_run
from tests.browser.odd_arms.toys.drawing import Artist, arc

LOSE_AND_RESTORE = """async () => {
  const canvas = document.querySelector(".stage");
  const once = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
  const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  control.loseContext();
  await once("webglcontextlost");
  await new Promise((resolve) => setTimeout(resolve));
  control.restoreContext();
  await once("webglcontextrestored");
}"""


def green_pixels(player):
    red, green, blue = player.snapshot().pixels.transpose(2, 0, 1)
    return int(((green > red + 30) & (green > blue + 60)).sum())


def until_cut_out(player):
    """All else comes to fewer triangles than this, and each enemy's model would add 700."""
    player.frames(40)
    player.play_until("harness.drawn.triangles < 9000", most_frames=200, ms=16)


def test_enemies_wear_a_drawing_as_cut_outs_which_outlast_a_lost_context(new_player):
    player = open_menu(new_player(size=(667, 375), painting="stills", quality="low"))
    artist = Artist(player).open().press("Green").draw(arc(256, 256, 170, steps=12))
    artist.settled().finish(wearer="Red Chomper")
    start_run(player).play(6, 250)
    player.page.evaluate("harness.frozen = true")
    until_cut_out(player)
    before = green_pixels(player)
    assert before > 1000

    player.page.evaluate(LOSE_AND_RESTORE)
    expect(player.page.locator("#paused")).to_be_visible()
    player.page.locator("#paused [value=resume]").click()
    until_cut_out(player)
    assert green_pixels(player) > 0.8 * before
