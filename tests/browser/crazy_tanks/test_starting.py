"""What is begun before it is asked for."""

import re

from tests.browser.crazy_tanks.steps import in_battle

NOTE_CALLS = """window.calls = [];
{ const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    calls.push([message.path?.[0], message.argumentList?.[0]?.value]);
    postMessage.call(this, message, ...rest);
  } }"""


def test_python_comes_before_the_pages_code_and_the_first_island_before_the_press(new_player):
    player, held = new_player(), []
    page = player.page
    player.context.add_init_script(NOTE_CALLS)
    player.context.route(re.compile("/three-"), lambda route: held.append(route))
    with player.context.expect_event("request", lambda request: request.url.endswith(".asm.wasm")):
        page.goto("crazy-tanks/", wait_until="commit")
    player.context.unroute(re.compile("/three-"))
    player.until_loaded()
    page.wait_for_function("calls.some(([name]) => name === 'foresee')", polling=50)
    page.locator("#start").click()
    in_battle(player)
    calls = dict(page.evaluate("calls"))
    assert len(page.workers) == 1
    assert calls["start"] == calls["foresee"]
    assert player.state["round"] == 1
