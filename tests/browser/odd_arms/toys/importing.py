"""Works the import dialog, and reads the picture in it."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.odd_arms.steps import open_menu

SIZE = (568, 320)


class Importer:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.dialog = self.page.locator("#import")

    def visit(self):
        """Loads the page afresh, and opens the dialog from the loadout."""
        open_menu(self.player)
        self.page.locator("#next").click()
        return self.open()

    def open(self):
        self.page.locator(".make-yours [data-opens=shelf]:visible").last.click()
        expect(self.dialog).to_be_visible()
        self.player.frames(10)
        self.paint(True)
        return self

    def paint(self, pictures):
        self.page.evaluate("mode => { harness.painting = mode }", "stills" if pictures else "never")

    def choose(self, content, name="mine.glb"):
        """`content` is a path, or else gives the bytes."""
        if not isinstance(content, Path):
            content = {"name": name, "mimeType": "application/octet-stream", "buffer": bytes(content)}
        self.dialog.locator("input[type=file]").set_input_files(content)

    def give(self, content, name="mine.glb"):
        """Returns the complaint, which is empty if the file was taken."""
        self.choose(content, name)
        return self.complaint()

    def complaint(self):
        self.page.locator("#import[open]:not([data-state=reading])").wait_for()
        return self.dialog.get_by_role("alert", include_hidden=True).text_content()

    def press(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()
        self.player.read("wait(500)")

    def select(self, name):
        self.dialog.get_by_role("combobox").first.select_option(label=name)

    def view(self):
        # A frame takes three pictures, and the menu's cards may come first.
        self.player.frames(8)
        address = self.dialog.locator(".portrait > canvas").evaluate("canvas => canvas.toDataURL()")
        return View(b64decode(address.partition(",")[2]))


class View:
    def __init__(self, png):
        self.pixels = np.asarray(Image.open(BytesIO(png)).convert("RGBA"), dtype=int)
        self.drawn = self.pixels[..., 3] > 10

    def __eq__(self, other):
        return np.array_equal(self.pixels, other.pixels)

    def where(self, colour):
        channels, strongest = self.pixels[..., :3], "rgb".index(colour[0])
        others = np.delete(channels, strongest, axis=2).max(axis=2)
        return self.drawn & (channels[..., strongest] > others + 40)

    @property
    def magenta(self):
        """Where it has the one colour that the game's own scene lacks."""
        red, green, blue, _ = self.pixels.transpose(2, 0, 1)
        return np.minimum(red, blue) > 50 + 1.5 * green

    @property
    def colour(self):
        """The one that most of the model has."""
        shares = {colour: self.where(colour).sum() for colour in ("red", "green", "blue")}
        return next((name for name, count in shares.items() if count > 0.7 * self.drawn.sum()), None)

    def assert_fills_the_frame(self):
        low, high = corners(self.drawn) / len(self.drawn)
        assert 0.55 < (high - low).max() <= 1
        assert abs((low + high) / 2 - 0.5).max() < 0.13


def corners(mask):
    """The least and the greatest row and column."""
    spots = np.argwhere(mask)
    return np.array([spots.min(axis=0), spots.max(axis=0)])
