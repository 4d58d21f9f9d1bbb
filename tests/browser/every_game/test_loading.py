import re

import pytest
from playwright.sync_api import expect

from tests.browser.every_game.drivers import BOARD_BREAKER, ODD_ARMS, both_3d_games, every_game, games
from tests.browser.player import FAILED_REQUEST, PATIENCE

NEEDED_BY_THE_RULES = ["pyodide.asm.wasm", "stdlib.wasm", "-rules-", "pyodide.asm.js", "worker"]


def containing(part):
    return re.compile(re.escape(part))


def not_found(route):
    route.fulfill(status=404)


@games(ODD_ARMS, BOARD_BREAKER)
def test_each_file_of_the_rules_that_fails_is_named_and_can_be_tried_again(new_player, game):
    player = new_player()
    alert = player.page.get_by_role("alertdialog")
    broken = iter(NEEDED_BY_THE_RULES)
    missing = next(broken)
    player.context.route(containing(missing), not_found)
    player.page.goto(game.address)
    while missing:
        expect(alert).to_contain_text(missing)
        player.context.unroute_all()
        if missing := next(broken, None):
            player.context.route(containing(missing), not_found)
        player.read("wait(1000)")  # Or it would be the second half of a double tap.
        alert.get_by_role("button").click()
    assert game.answers_a_key(game.begin(game.loaded(player)))
    player.forgive(FAILED_REQUEST)


@every_game
def test_the_first_screen_does_not_wait_for_a_runtime_that_stalls(new_player, game):
    player = new_player()

    def with_patience_held(route):
        route.fulfill(body=f"{PATIENCE.read_text()};{route.fetch().text()}", content_type="text/javascript")

    player.context.route(containing("/worker-"), with_patience_held)
    player.context.route(containing(".asm.wasm"), lambda _: None)
    with player.context.expect_event("request", lambda request: request.url.endswith(".asm.wasm")):
        player.page.goto(game.address)
    expect(player.page.get_by_role("progressbar").first).to_contain_text(re.compile(r"\b[1-9]\d?%"))
    expect(player.page.get_by_role("button").first).to_be_visible()
    player.page.workers[0].evaluate("runOutOfPatience()")
    expect(player.page.get_by_role("alertdialog")).to_contain_text(re.compile(r"\.(wasm|js)"))


def test_the_bar_goes_though_the_news_that_python_is_ready_overtakes_its_progress(new_player):
    player = new_player()
    # The worker's answers come by another port than its progress, and a busy page may read either first.
    player.context.add_init_script("""{
      const held = [], { addEventListener } = MessagePort.prototype;
      MessagePort.prototype.addEventListener = function (kind, read) {
        addEventListener.call(this, kind, (report) => held.push(() => read(report)));
      };
      window.readReports = () => held.splice(0).map((read) => read()).length;
    }""")
    player.page.goto(BOARD_BREAKER.address)
    player.until_loaded()
    assert player.page.evaluate("readReports()") > 0
    assert player.page.locator("#loading").is_hidden()


def test_nothing_that_the_first_screen_can_do_without_shares_the_line_with_python(new_player):
    player = new_player(muted=False, painting="stills")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.context.route(containing(".asm.wasm"), lambda _: None)
    with player.page.expect_request(containing("prop-lamp")):
        player.page.goto(ODD_ARMS.address)
    player.page.keyboard.press("KeyZ")
    player.play(2)
    painted = "(canvas) => canvas.getContext('2d').getImageData(80, 80, 1, 1).data[3] > 0"
    cards = "[...document.querySelectorAll('[name=hero] + canvas')]"
    player.page.wait_for_function(f"{cards}.filter({painted}).length === 10", polling=50)
    assert [url for url in asked if re.search(r"\.mp3|/(enemy|weapon|hero(?!-cat))-", url)] == []
    with player.page.expect_request(containing("hero-frog")):
        player.page.get_by_role("radio").nth(1).check()


@pytest.mark.parametrize("part", ["/worker-", "/index-"])
def test_a_script_that_stalls_is_named(new_player, part):
    player = new_player()
    stalled = re.compile(rf"{part}[^/]*\.js$")
    player.context.route(stalled, lambda _: None)
    with player.context.expect_event("request", lambda request: bool(stalled.search(request.url))):
        player.page.goto(BOARD_BREAKER.address, wait_until="commit")
    player.page.wait_for_function("runOutOfPatience() ?? document.querySelector('dialog[open]')", polling=50)
    expect(player.page.get_by_role("alertdialog")).to_contain_text(".js")


@pytest.mark.parametrize(("game", "suffix"), [(ODD_ARMS, ".js"), (BOARD_BREAKER, ".css")])
def test_a_page_whose_own_files_fail_says_so(new_player, game, suffix):
    player = new_player()
    player.context.route(f"**/assets/*{suffix}", not_found)
    player.context.route("**/runtime/**", lambda _: None)
    player.page.goto(game.address)
    expect(player.page.get_by_role("alertdialog")).to_contain_text(suffix)
    player.forgive(FAILED_REQUEST)


def test_a_runtime_that_is_cut_short_is_named_though_it_is_compiled_as_it_comes(new_player):
    player = new_player()
    player.context.route(
        "**/*.asm.wasm",
        lambda route: route.fulfill(body=route.fetch().body()[:100_000], content_type="application/wasm"),
    )
    player.page.goto(BOARD_BREAKER.address)
    expect(player.page.get_by_role("alertdialog")).to_contain_text("pyodide.asm.wasm")


def test_a_host_with_wrong_types_plays_and_one_that_sends_a_page_instead_is_caught(new_player):
    player = new_player()
    player.context.route(
        "**/*.asm.wasm", lambda route: route.fulfill(body="<html>", content_type="text/html")
    )
    player.page.goto(BOARD_BREAKER.address)
    alert = player.page.get_by_role("alertdialog")
    expect(alert).to_contain_text("pyodide.asm.wasm")
    player.context.route(
        "**/*.wasm", lambda route: route.fulfill(body=route.fetch().body(), content_type="text/plain")
    )
    alert.get_by_role("button").click()
    assert BOARD_BREAKER.answers_a_key(BOARD_BREAKER.begin(BOARD_BREAKER.loaded(player)))


@both_3d_games
def test_play_goes_on_without_models_sounds_or_fonts(new_player, game):
    player = new_player(muted=False)
    player.context.route(re.compile(r"\.(glb|mp3|woff2?)$"), not_found)
    player.page.goto(game.address)
    expect(player.page.locator(".notices")).to_contain_text("a plain stand-in takes its place")
    assert game.answers_a_key(game.begin(game.loaded(player)))
    assert player.read("drawn.triangles") > 1000
    player.forgive(FAILED_REQUEST)


def test_a_model_that_stalls_gives_way_to_a_stand_in(new_player):
    player = new_player()
    player.context.route(containing("enemy-crown-bear"), lambda _: None)
    with player.context.expect_event("request", lambda request: "enemy-crown-bear" in request.url):
        player.page.goto(ODD_ARMS.address)
    expect(player.page.get_by_role("progressbar")).to_contain_text(re.compile(r"\b9\d%"))
    player.page.evaluate("runOutOfPatience()")
    assert ODD_ARMS.answers_a_key(ODD_ARMS.begin(ODD_ARMS.loaded(player)))
