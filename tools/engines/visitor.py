"""A player at one page in one engine, with the page's clock in hand."""

import json
from base64 import b64decode
from collections.abc import Callable, Sequence
from pathlib import Path
from time import sleep
from typing import Any

from PIL import ImageGrab
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from playbench.errors import PlaybenchError
from playbench.paths import checkout
from tools.engines.host import Site

PATIENCE_SECONDS = 120
SHOWING_SECONDS = 1
FRAME = "top.document.querySelector('iframe')"
SCREENS = {"phone": (390, 844), "desktop": (1000, 640)}
LAYOUT = (checkout() / "tests/browser/layout.js").read_text("utf-8").rstrip(";\n")
FORGET_DATABASES = """Promise.all((await indexedDB.databases()).map(({ name }) =>
  new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess }))))"""
STANDS_STILL = """document.getAnimations().every(({ playState, effect }) => playState !== "running"
  || effect.getComputedTiming().endTime === Infinity
  || !effect.target.contains(document.querySelector(%r)))"""
OFFERED = """fetch(witness.offered.href).then((response) => response.blob()).then((blob) =>
  new Promise((give) => Object.assign(new FileReader(), { onload: ({ target }) => give(target.result) })
    .readAsDataURL(blob)))"""


class Visitor:
    def __init__(self, driver: WebDriver, site: Site, quality: str, folder: Path, album: Path | None) -> None:
        """`folder` takes downloads. The screenshots' names begin with `album`, if any are wanted."""
        self._driver, self._quality, self._album = driver, quality, album
        self.site, self.folder = site, folder
        self.layout_faults: list[str] = []
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.set_window_rect(0, 0, 1040, 1000)

    def open(self, game: str, seed: int = 3) -> None:
        """With nothing stored but the settings."""
        self._driver.get(f"{self.site.address}frame.html")
        settings = {"muted": False, "music": 0.6, "effects": 0.9, "shake": True, "numbers": True}
        stored = {"version": 1, "data": {**settings, "quality": self._quality, "languages": {}}}
        self.read(f"localStorage.clear(), localStorage['playbench:settings'] = {json.dumps(stored)!r}")
        self.read(f"void await {FORGET_DATABASES}")
        self._resize("desktop")
        self.reload(f"location.assign('{self.site.address}{game}/?seed={seed}')")

    def open_alone(self, game: str) -> None:
        """Without the frame, which is no part of the site and so is not kept offline."""
        self._driver.get(f"{self.site.address}{game}/")
        self.await_loading()

    def reload(self, cause: str = "location.reload()") -> None:
        """`cause` is done to the frame's window from outside: WebKit's driver hangs in a page that goes."""
        self.check_errors()
        self._driver.switch_to.default_content()
        frame = f"Object.assign({FRAME}, {{ onload }})"
        self.read(f"void await new Promise((onload) => {frame}.contentWindow.{cause})")
        self._driver.switch_to.frame(0)
        self.read("focus()")
        if self._album:
            self.read("harness.painting = 'stills'")
        self.await_loading()

    def await_loading(self) -> None:
        self.wait_for("document.querySelector('#loading').hidden")
        self.play(1)

    def read(self, expression: str) -> Any:
        """Through JSON, because drivers differ on `undefined` and round some numbers."""
        script = f"""(async () => ({expression}))()
          .then((value) => ({{ value }}), (error) => ({{ error: String(error) }}))
          .then((answer) => arguments[0](JSON.stringify(answer, (_, value) => value ?? null)))"""
        answer = json.loads(self._driver.execute_async_script(script))
        if "error" in answer:
            raise PlaybenchError(answer["error"])
        return answer["value"]

    def expect(self, true: object, otherwise: str) -> None:
        if not true:
            raise PlaybenchError(otherwise)

    def wait_for(self, condition: str) -> None:
        """For what takes real time, such as a download."""
        self.persist(lambda: bool(self.read(condition)), condition)

    def persist(self, attempt: Callable[[], bool], aim: str) -> None:
        def settled(_: WebDriver) -> bool:
            self.check_errors()
            return attempt()

        WebDriverWait(self._driver, PATIENCE_SECONDS, 0.1).until(settled, f"Never came true: {aim[:200]}")

    def check_errors(self) -> None:
        if errors := self.read("window.witness?.errors"):
            raise PlaybenchError("; ".join(errors))

    def play(self, seconds: float, ms: int = 250) -> None:
        """The last part falls between two frames."""
        frames, rest = divmod(1000 * seconds, ms)
        self.read(f"harness.step({frames}, {ms}).then(() => harness.wait({rest}))")

    def play_until(self, condition: str) -> None:
        """In stretches, each of which is well within the driver's patience."""
        for _ in range(100):
            if self.read(f"await harness.step(40, 250, () => {condition}), Boolean({condition})"):
                return
        raise PlaybenchError(f"Never came true: {condition}")

    def find(self, selector: str) -> WebElement:
        """Once it is on show and in its place, since a click can miss what is still popping in."""
        self.wait_for(f"document.querySelector({selector!r})?.checkVisibility()")
        self.wait_for(STANDS_STILL % selector)
        return self._driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.find(selector).click()
            # Or the next click would be half of a double one.
            self.read("harness.wait(500), harness.settle()")

    def stroke(self, selector: str, points: Sequence[tuple[float, float]]) -> None:
        """Drags through points, which are in widths from the element's middle."""
        element, hand = self.find(selector), ActionChains(self._driver, duration=50)
        width = element.rect["width"]
        for index, (x, y) in enumerate(points):
            hand.move_to_element_with_offset(element, round(x * width), round(y * width))
            if index == 0:
                hand.click_and_hold()
        hand.release().perform()
        self.read("harness.wait(500)")

    def fill(self, selector: str, value: float | str) -> None:
        self.find(selector)
        field = f"Object.assign(document.querySelector({selector!r}), {{ value: {value!r} }})"
        self.read(f"{field}.dispatchEvent(new Event('input', {{ bubbles: true }}))")
        self.play(0.25)

    def hold(self, key: str, seconds: float) -> None:
        ActionChains(self._driver).key_down(key).perform()
        self.play(seconds, 125)
        ActionChains(self._driver).key_up(key).perform()

    def choose_file(self, selector: str, file: Path) -> None:
        """WebKit's driver gives no file to a hidden input."""
        self.read(f"void (window.chooser = document.querySelector({selector!r}), chooser.hidden = false)")
        self._driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(file.resolve()))
        self.read("chooser.hidden = true")

    def download(self, selector: str) -> Path:
        self.read("witness.offered = undefined")
        self.click(selector)
        self.wait_for("witness.offered")
        name = str(self.read("witness.offered.name"))
        self.expect("/" not in name, f"A file cannot be called {name}.")
        file = self.folder / name
        file.write_bytes(b64decode(self.read(OFFERED).partition(",")[2]))
        return file

    def inspect(self, name: str) -> None:
        """Looks for faults of layout at each size."""
        for screen in SCREENS:
            self._resize(screen)
            self.read("harness.settle().then(() => document.fonts.ready).then(harness.settle)")
            faults = self.read(f"({LAYOUT})('button')")
            self.layout_faults += [f"{name}, {screen}: {fault}" for fault in faults]
            if self._album:
                self._photograph(screen, self._album.with_name(f"{self._album.name}-{name}-{screen}.png"))

    def _photograph(self, screen: str, file: Path) -> None:
        self.play(0.75)
        self.read("harness.painting = 'always'")
        # A resize makes a page redo what it had drawn once and kept.
        self.read("dispatchEvent(new Event('resize'))")
        self.play(0.04, 40)
        self.read("harness.painting = 'stills'")
        # This waits for the painting, but WebKit leaves canvases out of it. So the display is read.
        self._driver.get_screenshot_as_png()
        sleep(SHOWING_SECONDS)
        top, (width, height) = self.read("top.outerHeight - top.innerHeight"), SCREENS[screen]
        ImageGrab.grab((0, top, width, top + height)).save(file)

    def _resize(self, screen: str) -> None:
        width, height = SCREENS[screen]
        self.read(f"void Object.assign({FRAME}, {{ width: {width}, height: {height} }})")
