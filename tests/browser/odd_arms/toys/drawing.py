"""Works the drawing pad, in its own units of 512."""

from base64 import b64decode
from io import BytesIO
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.odd_arms.toys.importing import View


def arc(x, y, across, down=None, degrees=(0, 360), steps=20):
    turns = np.radians(np.linspace(*degrees, steps))
    return list(zip(x + across * np.cos(turns), y + (down or across) * np.sin(turns), strict=True))


def line(*corners, steps=4):
    return [tuple(p) for a, b in pairwise(corners) for p in np.linspace(a, b, steps)]


def snowman(figure=True):
    """A photo of a ruled sheet on a table."""
    photo = Image.new("RGB", (540, 720), "#96643c")
    pen = ImageDraw.Draw(photo)
    pen.rectangle((40, 50, 500, 680), "#d8d0c0")
    for y in range(70, 680, 26):
        pen.line((40, y, 500, y), "#8098b8", 2)
    for ball in [(140, 300, 400, 560), (190, 150, 350, 310)] if figure else []:
        pen.ellipse(ball, None, "#44444c", 4)
    return photo


def saved(picture, kind, **options):
    output = BytesIO()
    picture.save(output, kind, **options)
    return output.getvalue()


def file(content, name="picture.png"):
    return {"name": name, "mimeType": "image/png", "buffer": content}


class Artist:
    def __init__(self, player, touch=False):
        self.player, self.page, self._touch = player, player.page, touch
        self.dialog = self.page.locator("#draw")

    def open(self):
        self.use(self.page.locator("[data-opens=pad]:visible").last)
        expect(self.dialog).to_be_visible()
        return self.settled()

    def use(self, control):
        self.player.read("wait(500)")
        control.tap() if self._touch else control.click()

    def press(self, *names):
        for name in names:
            self.use(
                self.page.locator("#draw[open], :root:not(:has(#draw[open])) dialog[open]").last.get_by_role(
                    "button", name=name, exact=True
                )
            )
        return self

    def draw(self, *strokes):
        box = self.dialog.locator(".paper canvas").bounding_box()
        scale = box["width"] / 512
        for stroke in strokes:
            self.player.read("wait(500)")
            points = [(box["x"] + x * scale, box["y"] + y * scale) for x, y in stroke]
            if self._touch:
                for point in points:
                    self.player.touch(1, point)
                self.player.lift(1)
                continue
            self.page.mouse.move(*points[0])
            self.page.mouse.down()
            for point in points[1:]:
                self.page.mouse.move(*point)
            self.page.mouse.up()
        return self

    def sketch(self, pointer, points, width=1):
        """By a pen, or by a touch of some width, with no pause before it."""
        box = self.dialog.locator(".paper canvas").bounding_box()
        places = [
            {"x": box["x"] + x * box["width"] / 512, "y": box["y"] + y * box["width"] / 512}
            for x, y in points
        ]
        send = self.page.context.new_cdp_session(self.page).send
        if pointer == "pen":
            kinds = ["mousePressed", *["mouseMoved"] * (len(places) - 1), "mouseReleased"]
            for kind, place in zip(kinds, [*places, places[-1]], strict=True):
                send(
                    "Input.dispatchMouseEvent",
                    {"type": kind, "button": "left", "pointerType": "pen", **place},
                )
        else:
            for index, place in enumerate(places):
                contact = {**place, "radiusX": width / 2, "radiusY": width / 2}
                send(
                    "Input.dispatchTouchEvent",
                    {"type": "touchMove" if index else "touchStart", "touchPoints": [contact]},
                )
            send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.evaluate("harness.settle()")
        return self

    def cut_out(self):
        expect(self.dialog.locator(".cutout")).to_have_attribute("aria-busy", "false")
        return self

    def settled(self):
        expect(self.dialog.locator(".stand")).to_have_attribute("aria-busy", "false")
        return self

    def give(self, picture):
        """Returns the complaint, which is empty if the picture is on the pad."""
        self.dialog.locator("input[type=file]").first.set_input_files(picture)
        expect(self.dialog.get_by_text("Looking for your drawing…")).to_be_hidden()
        return self.dialog.get_by_role("alert", include_hidden=True).text_content()

    def finish(self, name=None, wearer=None):
        self.press("Done")
        if name:
            self.dialog.get_by_role("textbox").fill(name)
        if wearer:
            self.dialog.get_by_role("combobox").select_option(label=wearer)
        self.press("Play with it")
        expect(self.dialog).to_be_hidden()

    def paper(self):
        return _view(self.dialog.locator(".paper canvas").evaluate("canvas => canvas.toDataURL()"))

    def toy(self, ms=0):
        """The preview, `ms` later. Its canvas can be read only in the task that drew it."""
        self.settled()
        address = self.dialog.locator(".stand canvas").evaluate(
            """async (canvas, ms) => {
              const before = harness.painting;
              harness.painting = "always";
              const drawn = new Promise((give) => requestAnimationFrame(() => give(canvas.toDataURL())));
              await harness.step(1, ms);
              harness.painting = before;
              return drawn;
            }""",
            ms,
        )
        return _view(address)


def _view(address):
    return View(b64decode(address.partition(",")[2]))
