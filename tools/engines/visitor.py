"""A player at one page in one engine, with the page's clock in hand."""

import json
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

PATIENCE_SECONDS = 240
SHOWING_SECONDS = 1
FRAME = "top.document.querySelector('iframe')"
SCREENS = {"phone": (390, 844), "desktop": (1000, 640)}


class Visitor:
    def __init__(self, driver: WebDriver, address: str, quality: str, album: Path | None) -> None:
        """`album` is the folder for screenshots, if any are wanted."""
        self._driver, self._address, self._quality, self._album = driver, address, quality, album
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.set_window_rect(0, 0, 1040, 1000)

    def open(self, game: str) -> None:
        self._driver.get(f"{self._address}frame.html")
        settings = {"muted": False, "music": 0.6, "effects": 0.9, "shake": True, "numbers": True}
        stored = {"version": 1, "data": {**settings, "quality": self._quality, "languages": {}}}
        self.read(f"localStorage['playbench:settings'] = {json.dumps(stored)!r}")
        self._resize("desktop")
        source = f'{{ onload, src: "{game}/?seed=3" }}'
        self.read(f"void await new Promise((onload) => Object.assign({FRAME}, {source}))")
        self._driver.switch_to.frame(0)
        if self._album:
            self.read("harness.painting = 'stills'")
        self._await_loading()

    def open_alone(self, game: str) -> None:
        """Without the frame, which is no part of the site and so is not kept offline."""
        self._driver.get(f"{self._address}{game}/")
        self._await_loading()

    def read(self, expression: str) -> Any:
        """Through JSON, because drivers differ on `undefined` and round some numbers."""
        script = f"""(async () => ({expression}))()
          .then((value) => ({{ value }}), (error) => ({{ error: String(error) }}))
          .then((answer) => arguments[0](JSON.stringify(answer, (_, value) => value ?? null)))"""
        answer = json.loads(self._driver.execute_async_script(script))
        if "error" in answer:
            raise PlaybenchError(answer["error"])
        return answer["value"]

    def wait_for(self, condition: str) -> None:
        """For what takes real time, such as a download."""

        def settled(_: WebDriver) -> bool:
            self.check_errors()
            return bool(self.read(condition))

        WebDriverWait(self._driver, PATIENCE_SECONDS).until(settled, f"Never came true: {condition}")

    def check_errors(self) -> None:
        if errors := self.read("witness.errors"):
            raise PlaybenchError("; ".join(errors))

    def play(self, seconds: float, ms: int = 250) -> None:
        self.read(f"harness.step({round(seconds * 1000 / ms)}, {ms})")

    def play_until(self, condition: str) -> None:
        self.read(f"harness.step(4000, 250, () => {condition})")
        if not self.read(f"Boolean({condition})"):
            raise PlaybenchError(f"Never came true: {condition}")

    def find(self, selector: str) -> WebElement:
        return self._driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector: str) -> None:
        self.find(selector).click()
        self.read("harness.settle()")

    def choose_file(self, selector: str, file: Path) -> None:
        """WebKit's driver gives no file to a hidden input."""
        self.read(f"document.querySelector({selector!r}).hidden = false")
        self.find(selector).send_keys(str(file.resolve()))
        self.read(f"document.querySelector({selector!r}).hidden = true")

    def hold(self, key: str, seconds: float) -> None:
        ActionChains(self._driver).key_down(key).perform()
        self.play(seconds, 125)
        ActionChains(self._driver).key_up(key).perform()

    def photograph(self, name: str) -> None:
        if not self._album:
            return
        for screen, (width, height) in SCREENS.items():
            self._resize(screen)
            self.read("harness.settle()")
            self.play(0.75)
            self.read("harness.painting = 'always'")
            # A resize makes a page redo what it had drawn once and kept.
            self.read("dispatchEvent(new Event('resize'))")
            self.play(0.04, 40)
            self.read("harness.painting = 'stills'")
            # This waits for the painting, but WebKit leaves canvases out of it. So the display is read.
            self._driver.get_screenshot_as_png()
            sleep(SHOWING_SECONDS)
            top = self.read("top.outerHeight - top.innerHeight")
            ImageGrab.grab((0, top, width, top + height)).save(self._album / f"{name}-{screen}.png")

    def _await_loading(self) -> None:
        self.wait_for("document.querySelector('#loading').hidden")
        self.play(1)

    def _resize(self, screen: str) -> None:
        width, height = SCREENS[screen]
        self.read(f"void Object.assign({FRAME}, {{ width: {width}, height: {height} }})")
