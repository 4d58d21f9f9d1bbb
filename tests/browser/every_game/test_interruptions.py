import pytest
from playwright.sync_api import expect

from tests.browser.every_game.drivers import (
    BOARD_BREAKER,
    CRAZY_TANKS,
    ODD_ARMS,
    both_3d_games,
    every_game,
    games,
)

FIRING = ("fire", "release")


@every_game
def test_whatever_takes_the_player_away_lets_go_of_a_held_key_and_fires_nothing(new_player, game):
    player = game.play(new_player())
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

    for interrupt in (alt_tab, hide_for_a_minute, lambda: player.resize((450, 800))):
        keys.down(game.key)
        assert game.is_acting(player)
        interrupt()
        assert not game.is_acting(player)
        keys.up(game.key)
        assert not game.is_acting(player)
    assert [command for command in player.read("commands") if command[1] in FIRING] == []
    assert game.answers_a_key(player)


@both_3d_games
def test_a_lost_context_pauses_and_comes_back_with_its_lighting(new_player, game):
    player = game.play(new_player(size=(480, 320), quality="high"))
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


@games(ODD_ARMS, BOARD_BREAKER)
def test_an_exception_in_the_rules_shows_a_message_and_offers_a_restart(new_player, game):
    player = game.play(new_player())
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


@pytest.mark.parametrize(("game", "distraction"), [(ODD_ARMS, "blur"), (CRAZY_TANKS, "settings")])
def test_a_battle_that_loads_while_the_player_is_elsewhere_waits_for_them(new_player, game, distraction):
    player = new_player()
    held = []
    player.context.route("**/*.asm.wasm", lambda route: held.append(route))
    with player.context.expect_event("request", lambda request: request.url.endswith(".asm.wasm")):
        player.page.goto(game.address)
    for selector in game.start:
        player.click(selector)
    player.blur() if distraction == "blur" else player.page.locator("#menu [data-label=settings]").click()
    held.pop().continue_()
    expect(player.page.locator("#hud")).to_be_visible()
    player.play(1)
    assert player.read("frame.time") == 0

    player.page.keyboard.press("Escape")
    player.page.evaluate("harness.settle()")
    assert game.answers_a_key(player)


def test_a_language_chosen_in_another_tab_leaves_the_battle_on_screen(new_player):
    player = ODD_ARMS.play(new_player())
    player.page.evaluate("harness.frozen = true")
    player.frames(2)
    battle = player.read("drawn")
    other = player.context.new_page()
    other.route("**/runtime/**", lambda _: None)
    other.goto(ODD_ARMS.address)
    other.locator("#menu select.language").select_option("ja")
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    player.frames(2)
    assert player.read("drawn") == battle
