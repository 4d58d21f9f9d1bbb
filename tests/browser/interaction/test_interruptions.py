"""Starting Python is the dearest part of these, so one page of each game meets every interruption in turn."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.every_game.drivers import BOARD_BREAKER, CRAZY_TANKS, ODD_ARMS, both_3d_games

TRANSLATOR = Path(__file__).with_name("translator.js").read_text("utf-8")
FIRING = ("fire", "release")
MOVING = {ODD_ARMS.name: "state.hero.x", CRAZY_TANKS.name: "state.tanks[state.seat].bearing"}


@both_3d_games
def test_a_battle_outlasts_every_interruption(new_player, game):
    player = new_player(size=(480, 320), quality="high")
    a_battle_that_loads_while_the_player_is_elsewhere_waits(player, game)
    the_pause_menu_asks_before_it_ends_a_game_and_held_keys_outlast_it(player, game)
    going_away_lets_go_of_a_held_key_and_fires_nothing(player, game)
    a_translation_by_the_browser_stays(player, game)
    a_lost_context_pauses_and_comes_back_with_its_lighting(player, game)
    if game is ODD_ARMS:
        a_language_chosen_in_another_tab_leaves_the_battle_on_screen(player, game)
        an_exception_in_the_rules_offers_a_restart(player, game)


def test_board_breaker_outlasts_every_interruption(new_player):
    player = BOARD_BREAKER.play(new_player())
    going_away_lets_go_of_a_held_key_and_fires_nothing(player, BOARD_BREAKER)
    a_translation_by_the_browser_stays(player, BOARD_BREAKER)
    an_exception_in_the_rules_offers_a_restart(player, BOARD_BREAKER)


@pytest.mark.parametrize(
    ("feature", "removal"),
    [
        ("WebGL 2", "HTMLCanvasElement.prototype.getContext = () => null"),
        ("WebAssembly", "delete window.WebAssembly"),
    ],
)
def test_a_browser_that_lacks_something_is_told_what(new_player, feature, removal):
    player = new_player()
    player.context.add_init_script(removal)
    player.page.goto(ODD_ARMS.address)
    expect(player.page.get_by_role("alertdialog")).to_contain_text(f"This game needs {feature}")
    assert player.errors == [f"This browser has no {feature}"]
    player.errors.clear()


def a_battle_that_loads_while_the_player_is_elsewhere_waits(player, game):
    held = []
    player.context.route("**/*.asm.wasm", lambda route: held.append(route), times=1)
    with player.context.expect_event("request", lambda request: request.url.endswith(".asm.wasm")):
        player.page.goto(game.address)
    for selector in game.start:
        player.click(selector)
    player.blur() if game is ODD_ARMS else player.page.locator("#menu [data-label=settings]").click()
    held.pop().continue_()
    expect(player.page.locator("#hud")).to_be_visible()
    player.play(1)
    assert player.read("frame.time") == 0

    player.page.keyboard.press("Escape")
    player.page.evaluate("harness.settle()")
    player.play(1, ms=250)


def the_pause_menu_asks_before_it_ends_a_game_and_held_keys_outlast_it(player, game):
    page = player.page

    def moves():
        read = f"(({{ state }}) => {MOVING[game.name]})(harness.frame)"
        player.frames(2, 50)
        before = page.evaluate(read)
        player.frames(3, 50)
        return page.evaluate(read) != before

    page.keyboard.down("ArrowRight")
    assert moves()
    # The second is a repeat, which must not close what the first opened.
    for _ in range(2):
        page.keyboard.down("Escape")
    page.keyboard.up("Escape")
    for answer in ("again", "menu"):
        page.locator(f"#paused [value={answer}]").press("Enter")
        expect(page.locator("#question [value=keep]")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#question")).not_to_be_attached()
        expect(page.locator("#paused")).to_be_visible()
    game.resume(player)
    assert moves()
    assert player.read("frame.time") > 1

    page.keyboard.press("Escape")
    page.evaluate("harness.frame = undefined")
    page.locator("#paused [value=again]").press("Enter")
    player.agree()
    game.playing(player)
    assert moves()
    page.keyboard.up("ArrowRight")
    player.play(1, ms=250)
    assert not moves()


def going_away_lets_go_of_a_held_key_and_fires_nothing(player, game):
    keys = player.page.keyboard

    def alt_tab():
        keys.down("Alt")
        player.blur()
        keys.up("Alt")
        game.resume(player)

    def hide_for_a_minute():
        before = player.read("frame.time")
        player.set_hidden(True)
        player.page.evaluate("harness.wait(60_000)")
        player.set_hidden(False)
        game.resume(player)
        player.frames(2)
        assert player.read("frame.time") - before < 0.3

    for interrupt in (alt_tab, hide_for_a_minute, lambda: player.resize((320, 480))):
        keys.down(game.key)
        assert game.is_acting(player)
        interrupt()
        assert not game.is_acting(player)
        keys.up(game.key)
        assert not game.is_acting(player)
    assert [command for command in player.read("commands") if command[1] in FIRING] == []


def a_translation_by_the_browser_stays(player, game):
    player.page.evaluate(TRANSLATOR)
    player.page.keyboard.down(game.key)
    assert game.is_acting(player)
    player.blur()
    player.page.keyboard.up(game.key)
    game.resume(player)
    player.play(1, ms=250)
    assert player.page.locator("font").count() > 5
    assert player.read("rewritten") == []


def a_lost_context_pauses_and_comes_back_with_its_lighting(player, game):
    player.page.evaluate("""() => {
      const gl = document.querySelector(".stage").getContext("webgl2");
      harness.context = gl.getExtension("WEBGL_lose_context");
      // The room's light is baked into the faces of a cube.
      harness.cubeFaces = 0;
      const attach = gl.framebufferTexture2D;
      gl.framebufferTexture2D = (...args) => {
        harness.cubeFaces += args[2] !== gl.TEXTURE_2D;
        attach.apply(gl, args);
      };
      harness.context.loseContext();
    }""")
    expect(player.page.locator("#paused")).to_be_visible()
    player.frames(2)
    player.page.evaluate("""() => new Promise((restored) => {
      document.querySelector(".stage").addEventListener("webglcontextrestored", restored);
      harness.context.restoreContext();
    })""")
    game.resume(player)
    assert game.answers_a_key(player)
    assert player.read("cubeFaces") >= 6
    assert player.read("drawn.calls") > 20


def a_language_chosen_in_another_tab_leaves_the_battle_on_screen(player, game):
    player.page.evaluate("harness.frozen = true")
    player.frames(2)
    battle = player.read("drawn")
    other = player.context.new_page()
    other.route("**/runtime/**", lambda _: None)
    other.goto(game.address)
    other.locator("#menu select.language").select_option("ja")
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    player.frames(2)
    assert player.read("drawn") == battle
    other.close()


def an_exception_in_the_rules_offers_a_restart(player, game):
    player.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        message.argumentList[0].value = "no number";
        post.call(this, message);
      };
    }""")
    player.frames(3)
    alert = player.page.get_by_role("alertdialog")
    expect(alert).to_be_visible()
    assert "Traceback" in player.errors.pop()
    with player.page.expect_navigation():
        alert.get_by_role("button").click()
    assert game.answers_a_key(game.begin(game.loaded(player)))
