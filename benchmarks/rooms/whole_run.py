"""Three browsers and a buddy play ODD ARMS on the real clock, at 150 ms of round trip, through every mishap.

The heroes cannot fall, and the run lasts 220 s, so that a page can be reloaded three minutes into it.
Nothing is rasterised, since three pages would leave software WebGL no time to play.
"""

import json
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import playbench
from playbench.chromium import launch
from playbench.paths import checkout
from playbench.rules.odd_arms import DEFINITION
from playbench.site.build import locked_site
from tools.slow_line import SlowLine

from .servers import room_server

DELAY = (0.06, 0.09)
SCRIPTS = (
    "benchmarks/in_browser/harness/probe.js",
    "tests/browser/harness.js",
    "benchmarks/rooms/whole_run.js",
)
SETTINGS = {"muted": True, "music": 0, "effects": 0, "quality": "low", "shake": True, "numbers": True}


def new_page(browser: Browser, port: int) -> Page:
    proxy: Any = SlowLine(port, DELAY).proxy
    context = browser.new_context(
        proxy=proxy, viewport={"width": 640, "height": 400}, service_workers="block"
    )
    context.set_default_timeout(400_000)
    settings = json.dumps({"version": 1, "data": {**SETTINGS, "languages": {}}})
    scripts = "\n".join((checkout() / script).read_text("utf-8") for script in SCRIPTS)
    context.add_init_script(f"{scripts}; localStorage['playbench:settings'] = {settings!r}")
    page = context.new_page()
    page.on("pageerror", lambda error: print(f"  A page failed: {error.stack}"))
    return page


def until(page: Page, condition: str) -> None:
    page.wait_for_function(f"() => {condition}", polling=50)


def until_second(page: Page, second: float) -> None:
    until(page, f"harness.frame?.ticks > {second * DEFINITION.rate}")


def start(pages: list[Page]) -> None:
    host = pages[0]
    host.goto("http://family.test/odd-arms/")
    for button in ("#together-open", "#play-online", "#join-dialog .primary"):
        host.click(button)
    link = host.input_value("#invitation input")
    for page in pages[1:]:
        page.goto(link)
        page.click("#join-dialog .primary")
        until(page, "player.pythonAt && document.querySelector('#invitation input')")
    host.select_option("#crew select:visible", "buddy")
    host.click("#start-room")
    for seat, page in enumerate(pages):
        page.evaluate(f"void player.play({seat})")


def go_silent(silent: Page, other: Page) -> None:
    silent.evaluate("player.silent = true")
    began = perf_counter()
    until(other, "document.querySelector('[data-note^=Away]')")
    print(f"A silent page's seat is the buddy's, on another's screen, after {perf_counter() - began:.1f} s.")
    other.wait_for_timeout(5000)
    silent.evaluate("player.silent = false")
    began = perf_counter()
    until(other, "!document.querySelector('[data-note^=Away]')")
    print(f"  It is its player's again {perf_counter() - began:.1f} s after the page has woken.")


def reload(page: Page, seat: int) -> None:
    reached = page.evaluate("harness.frame.ticks") / DEFINITION.rate
    page.reload(wait_until="commit")
    until(page, "window.player?.playingAt || window.harness?.frame?.outcome")
    if not page.evaluate("player.playingAt"):
        print("The run was over before the reloaded page played again.")
        return
    seconds, progress = page.evaluate("[(player.playingAt - player.pythonAt) / 1000, player.showedProgress]")
    print(f"A page reloaded at {reached:.0f} s plays {seconds:.1f} s after Python's start (target 6).")
    print(f"  It showed {'its' if progress else 'NO'} progress.")
    page.evaluate(f"void player.play({seat})")


def compare_results(pages: list[Page], folder: str) -> None:
    for page in pages:
        page.wait_for_selector("#result[open]")
    results = [page.evaluate("harness.frame.result") for page in pages]
    file = Path(folder, "run.replay")
    with pages[-1].expect_download() as download:
        pages[-1].evaluate("document.querySelector('#save-replay').click()")
    download.value.save_as(file)
    if any(result != results[0] for result in results) or not playbench.verify(file):
        raise SystemExit(f"The pages do not agree, or the replay does not verify: {results}")
    print(f"All end on one result after {results[0]['ticks']:,} ticks, and the replay verifies in CPython.")


parser = ArgumentParser(description=__doc__)
parser.add_argument("--seconds", type=int, default=220, help="the run's length")
seconds = parser.parse_args().seconds
with (
    TemporaryDirectory() as folder,
    locked_site() as site,
    sync_playwright() as playwright,
    ExitStack() as stack,
):
    store = f"{folder}/rooms.sqlite"
    server = stack.enter_context(room_server(store, site=site, seconds=seconds))
    browser = launch(playwright)
    host, silent, reloaded = pages = [new_page(browser, server.port) for _ in range(3)]
    start(pages)
    until_second(host, 0.1 * seconds)
    go_silent(silent, host)

    until_second(host, 0.3 * seconds)
    server.kill()
    until(host, "document.querySelector('#room-status:not([hidden])')")
    seen, began = host.evaluate("harness.frame.ticks"), perf_counter()
    stack.enter_context(room_server(store, site=site, port=server.port, seconds=seconds))
    until(host, "document.querySelector('#get-ready b').textContent === '1'")
    lost = max(0, seen - host.evaluate("harness.frame.ticks")) / DEFINITION.rate
    until(host, "document.querySelector('#get-ready b').textContent !== '1'")
    pause = perf_counter() - began
    print(f"A killed server costs {lost:.2f} s of the run (target 2), which goes on after {pause:.0f} s.")

    until_second(host, seconds - 40)
    reload(reloaded, seat=2)
    compare_results(pages, folder)
    answers = [frames for page in (host, silent) for frames in page.evaluate("player.answers")]
    in_time = sum(frames <= 2 for frames in answers) / len(answers)
    print(
        f"Of {len(answers)} presses, {in_time:.0%} are drawn within two frames: median {median(answers):g}."
    )
