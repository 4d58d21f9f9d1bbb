import pytest
from playwright.sync_api import expect

from tests.browser.odd_arms.steps import open_menu, play_to_result, start_run, watch_bot
from tests.browser.player import MORE_SCREENS, SCREENS

MENU = "#menu header > :not(.tools), #menu .tools > *, h1, #turntable, .choosing, #menu nav button, footer"
HUD = "#hud :is(.card, .pill, .set-switch, .tools, #stick, .ring, #offer)"
SHEET = "h2, dl, form button, .make-yours, .setting, .tools > *"
MENU_SCROLLS = """[...document.querySelectorAll(".choosing, #choices")]
  .some((part) => part.scrollHeight > part.clientHeight + 5)"""


def faults_on_every_screen(player, panels, sizes=SCREENS + MORE_SCREENS):
    faults = {}
    for size in sizes:
        player.resize(size)
        found = player.layout_faults(panels)
        # Only a small upright phone has to scroll to a description or to Import GLB.
        if panels == MENU and (size[0] > size[1] or size[1] >= 844) and player.page.evaluate(MENU_SCROLLS):
            found.append("the menu scrolls")
        if found:
            faults[size] = found
    return faults


@pytest.mark.parametrize(("language", "touch"), [("en", False), ("ja", True)])
def test_every_screen_fits_every_size_and_passes_axe(new_player, language, touch):
    player = open_menu(new_player(touch=touch), seed=3)
    page = player.page
    page.locator("#menu select.language").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate("document.fonts.ready")
    faults = {}

    def check(screen, panels):
        faults[screen] = faults_on_every_screen(player, panels) or player.axe_faults()

    for step in ("character", "loadout"):
        check(step, MENU)
        player.click("#next")
    check("ready", MENU)

    watch_bot(player).play_until("state.survived > 60 && state.offer.length", most_frames=4000, ms=100)
    # The player's controls, over the wide numbers that only a good run has.
    page.evaluate("document.querySelector('#hud').classList.remove('watching'); harness.frozen = true")
    check("battle", HUD)
    page.evaluate("document.querySelector('#hud').classList.add('watching')")
    check("watching", HUD)
    page.evaluate("harness.frozen = false")
    page.locator("#pause").click()
    check("paused", SHEET)
    page.locator("#paused [data-label=settings]").click()
    check("settings", SHEET)
    page.keyboard.press("Escape")
    page.locator("#paused [value=menu]").click()
    check("question", SHEET)
    player.agree()
    play_to_result(start_run(player))
    check("result", SHEET)
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_paused_battle_changes_its_language_from_pause_or_settings(new_player):
    player = start_run(open_menu(new_player()))
    page = player.page
    page.locator("#pause").click()
    english = page.locator("#hud").inner_text()
    page.locator("#paused select").select_option("ja")
    expect(page.locator("#wave")).to_have_text("ウェーブ 1")
    expect(page.locator("#level b")).to_have_text("レベル 1")
    page.locator("#paused [data-label=settings]").click()
    page.locator("#settings select.language").select_option("en")
    assert page.locator("#hud").inner_text() == english


def test_hud_text_is_written_only_when_it_changes(new_player):
    player = start_run(open_menu(new_player()))
    player.play(0.2)
    player.page.evaluate("""() => {
      harness.writes = 0;
      new MutationObserver((changes) => { harness.writes += changes.length })
        .observe(document.querySelector("#hud"), { subtree: true, childList: true, characterData: true });
    }""")
    player.frames(10)
    assert player.read("writes") == 0


@pytest.mark.parametrize(("quality", "most_triangles"), [("high", 400_000), ("low", 120_000)])
def test_a_horde_adds_no_draw_calls_and_compiles_no_shader(new_player, quality, most_triangles):
    player = watch_bot(open_menu(new_player(size=(1280, 720), quality=quality)))
    player.frames(4, 40)
    shaders = player.read("gpu.linked")
    busiest = player.page.evaluate("""async () => {
      const most = { few: 0, many: 0, triangles: 0 };
      while (harness.frame.time < 179) {
        await harness.step(1, 250);
        const enemies = harness.frame.arrays.enemies.length / 4;
        const crowd = enemies > 50 ? "many" : "few";
        most[crowd] = Math.max(most[crowd], harness.drawn.calls);
        most.triangles = Math.max(most.triangles, harness.drawn.triangles);
      }
      return most;
    }""")
    assert 0 < busiest["many"] <= busiest["few"] <= 60
    assert busiest["triangles"] <= most_triangles
    assert player.read("gpu.linked") == shaders


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_reduced_motion_stills_the_camera_and_the_hud(new_player, motion):
    player = start_run(open_menu(new_player(reduced_motion=motion)))
    player.page.evaluate("""() => {
      harness.views = new Set();
      const gl = WebGL2RenderingContext.prototype;
      const send = gl.uniformMatrix4fv;
      // The mat is drawn first and never moves, so its matrix is the camera's. A portrait's is turned.
      gl.uniformMatrix4fv = function (place, transposed, matrix) {
        const view = Array.from(matrix, (n) => Math.round(n * 100));
        if (harness.drawn.calls === 0 && view[0] === 100) harness.views.add(view.join());
        send.call(this, place, transposed, matrix);
      };
    }""")
    player.play(5, ms=250)
    at_rest = player.read("views.size")
    player.play_until("state.hero.hp < 25")
    player.frames(3)
    assert player.state["hero"]["x"] == 0
    shaken, throbbing = (
        player.read("views.size") > at_rest,
        player.page.evaluate("document.getAnimations().some((a) => a.animationName)"),
    )
    assert (shaken, throbbing) == (motion != "reduce",) * 2
