"""Visits to the built site, each in a browser of its own, so that none profits from another's caches."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Playwright, ViewportSize

from in_browser.harness.line import Line
from playbench.chromium import launch_options
from playbench.paths import checkout
from playbench.rules.odd_arms.protocol.arrays import ENEMY_ROW
from tools.hosting import serve

GAMES_3D = ("odd-arms", "crazy-tanks")
SEED = 1
SCREEN = ViewportSize(width=1280, height=720)
SETTINGS = {"muted": False, "music": 0.6, "effects": 0.9, "shake": True, "numbers": True, "languages": {}}
# Only the sturdiest hero lives through the laps that gather a crowd.
RECORD: dict[str, dict[str, Any]] = {
    "loadout": {"hero": "snail", "returning": "banana", "shooter": "toaster"},
    "best": {"survived": 0, "kills": 0},
}
WAY_IN = {"odd-arms": ["#next"] * 3, "crazy-tanks": ["#start"], "board-breaker": []}
IN_PLAY = {
    "odd-arms": "#hud:not([hidden])",
    "crazy-tanks": "#hud:not([hidden])",
    "board-breaker": "main:has(#loading[hidden])",
}


class Visit:
    def __init__(self, browser: Browser, page: Page) -> None:
        self.browser, self.page = browser, page
        self.devtools = page.context.new_cdp_session(page)
        self._browser_tools = browser.new_browser_cdp_session()

    def open(self, game: str, seed: int = SEED) -> None:
        self.page.goto(f"{game}/?seed={seed}", wait_until="commit")

    def start(self, game: str) -> None:
        """Asks for play as soon as the first screen allows, and waits for it."""
        self.page.locator("main:not([hidden])").wait_for()
        self.page.evaluate(
            "way => way.forEach((button) => document.querySelector(button).click())", WAY_IN[game]
        )
        self.page.locator(IN_PLAY[game]).wait_for()

    def load(self, game: str, seed: int = SEED) -> None:
        """On a held clock: opens a game, and lets all that it fetches arrive."""
        self.open(game, seed)
        self.page.wait_for_selector("#loading[hidden]", state="attached")
        self.page.wait_for_load_state("networkidle")
        self.frames(12)

    def frames(self, count: int, ms: float = 1000 / 60, until: str = "false") -> None:
        """Plays frames on the held clock. `until` is JavaScript, in which `frame` is the rules' last one."""
        self.page.evaluate(f"harness.step({count}, {ms}, (frame = harness.frame) => {until})")

    def wait_until(self, condition: str) -> None:
        self.page.wait_for_function(f"(_, frame = harness.frame) => {condition}", polling=50)

    def go_live(self, painting: str) -> None:
        """Hands the page the real clock, and records its frames in `probe.frames`."""
        self.page.evaluate("painting => probe.goLive(painting)", painting)

    def cpu(self) -> float:
        """The milliseconds that the browser's processes have had."""
        processes = self._browser_tools.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * sum(float(process["cpuTime"]) for process in processes)

    def read(self, expression: str) -> Any:
        return self.page.evaluate(expression)


class Bench:
    def __init__(self, playwright: Playwright, site: Path, *switches: str) -> None:
        self.site = site
        self._switches = switches
        self._playwright = playwright
        self._address = serve(site)
        self._distant_address = f"http://127.0.0.1:{Line(urlsplit(self._address).port or 0).port}/"

    @contextmanager
    def plain_visit(self, distant: bool = False) -> Iterator[Visit]:
        """A first visit, with nothing added to the page. Its profile is on disk, as a player's is."""
        with self._playwright.chromium.launch_persistent_context(
            "",
            base_url=self._distant_address if distant else self._address,
            viewport=SCREEN,
            service_workers="block",
            **launch_options(*self._switches),
        ) as context:
            context.set_default_timeout(120_000)
            assert context.browser
            yield Visit(context.browser, context.pages[0])

    @contextmanager
    def held_visit(self, quality: str = "low", painting: str = "never") -> Iterator[Visit]:
        """The page's clock moves only when told to, and the harness rasterises only what `painting` says."""
        settings = json.dumps({"version": 1, "data": {**SETTINGS, "quality": quality}})
        scripts = (Path(__file__).with_name("probe.js"), checkout() / "tests/browser/harness.js")
        with self.plain_visit() as visit:
            visit.page.add_init_script(
                "\n".join(script.read_text("utf-8") for script in scripts)
                + f"harness.painting = {painting!r};"
                + f"window.enemyStride = {len(ENEMY_ROW.fields)};"
                + f"localStorage['playbench:settings'] = {settings!r};"
                + f"localStorage['playbench:odd-arms'] ??= {json.dumps({'version': 1, 'data': RECORD})!r};"
            )
            yield visit
