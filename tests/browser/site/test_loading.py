import re

import pytest
from playwright.sync_api import expect

from tests.browser.every_game.drivers import BOARD_BREAKER, CRAZY_TANKS, ODD_ARMS, games
from tests.browser.player import FAILED_REQUEST, PATIENCE
from tests.browser.site.steps import sound_button, take_notice, until_alert

NEEDED_BY_THE_RULES = ["pyodide.asm.wasm", "stdlib.wasm", "-rules-", "pyodide.asm.js", "worker"]
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
NOTE_UNPACKING = """self.DecompressionStream = class extends DecompressionStream {
  constructor(format) { super(format); self.unpacked = true }
}"""
UNTIL_SNAPSHOT = """async () => {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open("playbench:private:python"));
  while (!(await answer(database.transaction("snapshots").objectStore("snapshots").count())))
    await new Promise((done) => setTimeout(done, 100));
}"""


def containing(part):
    return re.compile(re.escape(part))


def not_found(route):
    route.fulfill(status=404)


def sent_as(content_type, body=lambda sent: sent):
    return lambda route: route.fulfill(body=body(route.fetch().body()), content_type=content_type)


def after(script):
    """Runs something in the worker before its own script."""
    return sent_as("text/javascript", lambda sent: f"{script};".encode() + sent)


def instantiation_fails(error):
    return after(f"WebAssembly.instantiateStreaming = () => Promise.reject(new {error})")


def fail_in_turn(player, game, faults):
    """Each fault is part of an address, its answer, and what the player must then be told."""
    for index, (part, answer, words) in enumerate(faults):
        player.context.route(containing(part), answer)
        player.page.goto(game.address) if index == 0 else try_again(player)
        until_alert(player.page, words)
        player.context.unroute(containing(part))
    player.forgive(FAILED_REQUEST)


def try_again(player):
    player.read("wait(1000)")  # Or it would be the second half of a double tap.
    player.page.get_by_role("alertdialog").get_by_role("button").click()


def assert_blocked_storage_is_mentioned_once(player, words):
    sound = sound_button(player.page)
    pressed = sound.get_attribute("aria-pressed")
    sound.click()
    assert sound.get_attribute("aria-pressed") != pressed
    take_notice(player.page, words)
    sound.click()
    assert sound.get_attribute("aria-pressed") == pressed
    assert player.page.locator(".notices p", has_text=words).count() == 0


def test_each_failure_of_the_rules_is_named_and_an_iphone_then_plays_with_wrong_types_and_no_storage(
    new_player,
):
    player = new_player(user_agent=IPHONE)
    player.context.add_init_script(BLOCK_STORAGE)
    faults = [
        (".asm.wasm", sent_as("application/wasm", lambda sent: sent[:100_000]), "pyodide.asm.wasm"),
        ("/worker-", instantiation_fails("RangeError('Out of memory')"), "Бракує пам’яті"),
        (".asm.wasm", sent_as("text/html", lambda _: b"<html>"), "pyodide.asm.wasm"),
        ("/worker-", instantiation_fails("WebAssembly.LinkError('bad import')"), "bad import"),
        *((part, not_found, part) for part in NEEDED_BY_THE_RULES),
    ]
    fail_in_turn(player, BOARD_BREAKER, faults)
    player.context.route("**/*.wasm", sent_as("text/plain"))
    player.context.route(
        "**/worker-*", after("WebAssembly.compile = () => Promise.reject(new Error('Crash'))")
    )
    try_again(player)
    assert BOARD_BREAKER.answers_a_key(BOARD_BREAKER.begin(BOARD_BREAKER.loaded(player)))
    assert_blocked_storage_is_mentioned_once(player, "не зберігає")


@games(ODD_ARMS, CRAZY_TANKS)
def test_after_a_retry_play_goes_on_without_models_sounds_fonts_or_storage(new_player, game):
    player = new_player()
    player.context.add_init_script(BLOCK_STORAGE)
    player.context.route(re.compile(r"\.(glb|mp3|woff2)$"), not_found)
    player.context.route(re.compile("enemy-crown-bear"), lambda _: None)
    fail_in_turn(player, game, [("-rules-", not_found, "-rules-")])
    take_notice(player.page, "a plain stand-in takes its place")
    try_again(player)
    if game is ODD_ARMS:
        # One of its models stalls, and gives way too.
        expect(player.page.get_by_role("progressbar")).to_contain_text(re.compile(r"\b9\d%"))
        player.page.evaluate("runOutOfPatience()")
    assert_blocked_storage_is_mentioned_once(game.loaded(player), "will not store")
    assert game.answers_a_key(game.begin(player))
    assert player.read("drawn.triangles") > 1000


def stall_the_runtime(player, game):
    player.context.route(containing("/worker-"), after(PATIENCE.read_text()))
    player.context.route(containing(".asm.wasm"), lambda _: None)
    with player.context.expect_event("request", lambda request: request.url.endswith(".asm.wasm")):
        player.page.goto(game.address)
    expect(player.page.get_by_role("progressbar").first).to_contain_text(re.compile(r"\b[1-9]\d?%"))
    expect(player.page.get_by_role("button").first).to_be_visible()


def assert_the_stall_is_named(player):
    player.page.workers[0].evaluate("runOutOfPatience()")
    expect(player.page.get_by_role("alertdialog")).to_contain_text(re.compile(r"\.(wasm|js)"))


@games(CRAZY_TANKS, BOARD_BREAKER)
def test_the_first_screen_does_not_wait_for_a_runtime_that_stalls(new_player, game):
    player = new_player()
    stall_the_runtime(player, game)
    assert_the_stall_is_named(player)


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
    with player.page.expect_request(containing("prop-lamp")):
        stall_the_runtime(player, ODD_ARMS)
    player.page.keyboard.press("KeyZ")
    player.play(2)
    painted = "(canvas) => canvas.getContext('2d').getImageData(80, 80, 1, 1).data[3] > 0"
    cards = "[...document.querySelectorAll('[name=hero] + canvas')]"
    player.page.wait_for_function(f"{cards}.filter({painted}).length === 10", polling=50)
    assert [url for url in asked if re.search(r"\.mp3|/(enemy|weapon|hero(?!-cat))-", url)] == []
    with player.page.expect_request(containing("hero-frog")):
        player.page.get_by_role("radio").nth(1).check()
    assert_the_stall_is_named(player)


# Until the page's own script has come, running out of patience would blame that instead of the worker's.
@pytest.mark.parametrize(("part", "moment"), [("/worker-", "domcontentloaded"), ("/index-", "commit")])
def test_a_script_that_stalls_is_named(new_player, part, moment):
    player = new_player()
    stalled = re.compile(rf"{part}[^/]*\.js$")
    player.context.route(stalled, lambda _: None)
    with player.context.expect_event("request", lambda request: bool(stalled.search(request.url))):
        player.page.goto(BOARD_BREAKER.address, wait_until=moment)
    player.page.wait_for_function("runOutOfPatience() ?? document.querySelector('dialog[open]')", polling=50)
    expect(player.page.get_by_role("alertdialog")).to_contain_text(re.compile(rf"{part[1:-1]}.*\.js"))


@pytest.mark.parametrize(("game", "suffix"), [(ODD_ARMS, ".js"), (BOARD_BREAKER, ".css")])
def test_a_page_whose_own_files_fail_says_so(new_player, game, suffix):
    player = new_player()
    player.context.route(f"**/assets/*{suffix}", not_found)
    player.context.route("**/runtime/**", lambda _: None)
    player.page.goto(game.address)
    expect(player.page.get_by_role("alertdialog")).to_contain_text(suffix)
    player.forgive(FAILED_REQUEST)


@pytest.mark.parametrize("options", [{}, {"user_agent": IPHONE}], ids=["desktop", "iphone"])
def test_a_return_starts_python_from_its_snapshot_and_plays_the_same_game(new_player, options):
    def visit():
        ODD_ARMS.play(player).play(5)
        return player.page.workers[-1].evaluate("self.unpacked"), player.read("frame.ticks"), player.state

    player = new_player(**options)
    player.context.route("**/worker-*", after(NOTE_UNPACKING))
    unpacked, *game = visit()
    assert not unpacked
    player.page.evaluate(UNTIL_SNAPSHOT)
    assert visit() == (True, *game)
