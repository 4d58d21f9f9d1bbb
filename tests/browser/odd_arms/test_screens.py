from collections import defaultdict

import pytest
from playwright.sync_api import expect

from playbench.rules.odd_arms.protocol.arrays import ENEMY_ROW
from tests.browser.odd_arms.steps import open_menu, play_to_result, start_run, watch_bot
from tests.browser.player import MORE_SCREENS, SCREENS

MENU = "#menu header > :not(.tools), #menu .tools > *, h1, #turntable, .choosing, #menu nav button, footer"
HUD = "#hud :is(.card, .pill, .set-switch, .tools, #stick, .ring, #offer)"
SHEET = "h2, dl, form button, .make-yours, .setting, .tools > *"
MENU_SCROLLS = """[...document.querySelectorAll(".choosing, #choices")]
  .some((part) => part.scrollHeight > part.clientHeight + 5)"""
CARDS_OVER_HERO = """[...document.querySelectorAll("#offer > *")].some((part) => {
  const { top, bottom } = part.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > innerHeight / 2;
})"""
PRESS = """async (selectors) => {
  for (const selector of selectors) {
    harness.wait(500);
    document.querySelector(selector).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
DISMISS = """(selector) => new Promise((resolve) => {
  const dialog = document.querySelector(selector);
  dialog.addEventListener("close", resolve, { once: true });
  dialog.close();
})"""
NOTE_VIEWS = """() => {
  harness.views = new Set();
  const gl = WebGL2RenderingContext.prototype;
  const send = gl.uniformMatrix4fv;
  const bind = gl.bindFramebuffer;
  // Cut-outs are photographed before the canvas is drawn on.
  gl.bindFramebuffer = function (kind, target) {
    harness.drawn.before = target ? -1 : harness.drawn.calls;
    bind.call(this, kind, target);
  };
  // The desk is drawn first and never moves, so its matrix is the camera's. A portrait's is turned.
  gl.uniformMatrix4fv = function (place, transposed, matrix) {
    const view = Array.from(matrix, (n) => Math.round(n * 100));
    if (harness.drawn.calls === (harness.drawn.before ?? 0) && view[0] === 100)
      harness.views.add(view.join());
    send.call(this, place, transposed, matrix);
  };
}"""


def faults_in(player, panels):
    width, height = player.page.viewport_size.values()
    found = player.layout_faults(panels)
    # Only a small upright phone has to scroll to a description or to Import GLB.
    if panels == MENU and (width > height or height >= 844) and player.page.evaluate(MENU_SCROLLS):
        found.append("the menu scrolls")
    return found


def faults_on_every_screen(player, panels, sizes):
    faults = {}
    for size in sizes:
        player.resize(size)
        if found := faults_in(player, panels):
            faults[size] = found
    return faults


def faults_on_tour(player, tour):
    """Resizing is the slow part, so at each size it visits all the screens that `tour` yields."""
    faults, sizes = defaultdict(dict), SCREENS + MORE_SCREENS
    for size in sizes:
        player.resize(size)
        for screen, panels in tour(player.page):
            if found := faults_in(player, panels) + (player.axe_faults() if size == sizes[-1] else []):
                faults[screen][size] = found
    return faults


def menu_tour(page):
    for step in ("character", "loadout", "ready"):
        assert page.locator("#menu").get_attribute("data-step") == step
        yield step, MENU
        page.evaluate(PRESS, ["#back", "#back"] if step == "ready" else ["#next"])


def battle_tour(page):
    # The player's controls, over the wide numbers that only a good run has.
    for screen in ("battle", "watching"):
        page.evaluate("document.querySelector('#hud').classList.toggle('watching')")
        assert not page.evaluate(CARDS_OVER_HERO), page.viewport_size
        yield screen, HUD


def pause_tour(page):
    yield "paused", SHEET
    for screen, opener in (("settings", "[data-label=settings]"), ("question", "[value=menu]")):
        page.evaluate(PRESS, [f"#paused {opener}"])
        assert page.locator(f"#{screen}[open]").count() == 1
        yield screen, SHEET
        if screen == "settings":
            page.evaluate(PRESS, ["#open-controls"])
            page.wait_for_selector("#controls[open]", state="attached")
            yield "controls", "#controls :is(h2, label, .devices button)"
            page.evaluate(DISMISS, "#controls")
        page.evaluate(DISMISS, f"#{screen}")


def shakes_and_throbs(player):
    """Whether the camera and the HUD do, as a hero who stands still is worn down."""
    player.page.evaluate(NOTE_VIEWS)
    player.play(5, ms=250)
    at_rest = player.read("views.size")
    player.play_until("state.hero.hp < 25")
    player.frames(3)
    assert player.state["hero"]["x"] == 0
    throbs = (
        player.page.locator("#health").evaluate("(card) => getComputedStyle(card).animationName") != "none"
    )
    return player.read("views.size") > at_rest, throbs


@pytest.mark.parametrize(
    ("language", "touch", "motion"), [("en", False, "no-preference"), ("ja", True, "reduce")]
)
def test_every_screen_fits_every_size_passes_axe_and_heeds_reduced_motion(
    new_player, language, touch, motion
):
    player = open_menu(new_player(touch=touch, reduced_motion=motion), seed=3)
    page = player.page
    page.locator("#menu select.language").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate("document.fonts.ready")
    faults = faults_on_tour(player, menu_tour)

    watch_bot(player).play_until("state.survived > 60")
    player.play_until("state.offer.length", most_frames=4000, ms=100)
    page.evaluate("harness.frozen = true")
    faults |= faults_on_tour(player, battle_tour)
    page.evaluate("harness.frozen = false")

    page.locator("#pause").click()
    words = page.locator("#hud").inner_text()
    page.locator("#paused select").select_option("en" if language == "ja" else "ja")
    expect(page.locator("#wave")).to_contain_text(
        "WAVE" if language == "ja" else "ウェーブ", ignore_case=True
    )
    page.locator("#paused [data-label=settings]").click()
    page.locator("#settings select.language").select_option(language)
    assert page.locator("#hud").inner_text() == words
    page.keyboard.press("Escape")
    page.locator("#paused [value=menu]").click()

    assert shakes_and_throbs(start_run(player)) == (motion != "reduce",) * 2
    page.locator("#pause").click()
    faults |= faults_on_tour(player, pause_tour)
    page.locator("#paused [value=resume]").click()
    page.evaluate("harness.settle()")
    play_to_result(player)
    faults |= faults_on_tour(player, lambda _: [("result", SHEET)])
    assert faults == {}


@pytest.mark.parametrize(("quality", "most_triangles"), [("high", 400_000), ("low", 120_000)])
def test_a_horde_adds_no_draw_calls_and_compiles_no_shader(new_player, quality, most_triangles):
    player = watch_bot(open_menu(new_player(size=(1280, 720), quality=quality)))
    player.frames(4, 40)
    shaders = player.read("gpu.linked")
    busiest = player.page.evaluate(
        """async (stride) => {
      const most = { few: 0, many: 0, triangles: 0 };
      while (harness.frame.time < 179) {
        await harness.step(1, 250);
        const enemies = harness.frame.arrays.enemies.length / stride;
        const crowd = enemies > 50 ? "many" : "few";
        most[crowd] = Math.max(most[crowd], harness.drawn.calls);
        most.triangles = Math.max(most.triangles, harness.drawn.triangles);
      }
      return most;
    }""",
        len(ENEMY_ROW.fields),
    )
    assert 0 < busiest["many"] <= busiest["few"] <= 60
    assert busiest["triangles"] <= most_triangles
    assert player.read("gpu.linked") == shaders
