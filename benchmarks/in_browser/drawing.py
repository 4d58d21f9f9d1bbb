"""How soon a toy or an island follows a stroke, and a photo reaches the pad, on the real clock."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageDraw

from in_browser.harness.figure import Figure
from in_browser.harness.tracing import main_thread
from in_browser.harness.visit import Bench, Visit

STROKES = 30
PHOTO = (3000, 4000)
LIVE_MS = 100
# From an event until the preview has been handed the toy or the island.
TIME_NEXT_PREVIEW = """(type) => {
  const stand = document.querySelector("#draw .stand, #island-editor .window");
  let began;
  addEventListener(type, () => { began = Date.now() }, { capture: true, once: true });
  window.took = new Promise((resolve) => {
    new MutationObserver((_, watcher) => {
      if (stand.ariaBusy !== "false") return;
      watcher.disconnect();
      resolve(Date.now() - began);
    }).observe(stand, { attributeFilter: ["aria-busy"] });
  });
}"""


def drawing(bench: Bench) -> Iterator[Figure]:
    with TemporaryDirectory() as folder, bench.held_visit() as visit:
        # Given bytes in place of a file, Playwright would decode them on the very thread that is being timed.
        photo = Path(folder, "photo.jpg")
        _photo().save(photo, quality=92)
        visit.load("odd-arms")
        visit.page.locator("[data-opens=pad]:visible").click()
        visit.page.locator("#draw[open] .stand[aria-busy=false]").wait_for()
        visit.go_live("never")
        circles = np.random.default_rng(1).uniform((0.25, 0.25, 0.05), (0.75, 0.75, 0.24), (STROKES, 3))
        with main_thread(visit) as spans:
            waits = [_loop(visit, x, y, radius) for x, y, radius in circles]
            # Or the pad would ask before the photo replaced them.
            visit.page.locator("[data-label='draw.clear']").click()
            visit.page.locator("#draw .stand[aria-busy=false]").wait_for()
            visit.page.evaluate(TIME_NEXT_PREVIEW, "change")
            visit.page.locator("#draw input[type=file]").first.set_input_files(photo)
            lifted = visit.read("took")
    yield Figure(f"From a stroke's end to its toy, median of {STROKES}", median(waits), "ms", 300)
    yield Figure("The slowest", max(waits), "ms", 300)
    yield Figure("From a 12-megapixel photo to the pad and its toy", lifted, "ms", 3000)
    yield Figure("Longest task on the page meanwhile", max(span.wall for span in spans), "ms", LIVE_MS)


def island_drawing(bench: Bench) -> Iterator[Figure]:
    with bench.held_visit() as visit:
        visit.load("crazy-tanks")
        for button in ("#choose-island", "#draw-island"):
            visit.page.locator(button).press("Enter")
        visit.page.locator("#island-editor .window[aria-busy=false]").wait_for()
        visit.go_live("always")
        circles = np.random.default_rng(1).uniform((0.25, 0.25, 0.05), (0.75, 0.75, 0.24), (10, 3))
        waits = [_loop(visit, x, y, radius) for x, y, radius in circles]
    yield Figure(
        "From a stroke's end until its island begins to rise, median of 10", median(waits), "ms", 500
    )
    yield Figure("The slowest", max(waits), "ms", 500)


def _loop(visit: Visit, x: float, y: float, radius: float) -> float:
    """Draws a circle, in shares of the pad's side."""
    box, mouse = visit.page.locator("dialog[open] .paper canvas").bounding_box(), visit.page.mouse
    assert box
    visit.page.evaluate(TIME_NEXT_PREVIEW, "pointerup")
    for turn in np.linspace(0, 6.1, 20):
        across, down = x + radius * np.cos(turn), y + radius * np.sin(turn)
        mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
        if turn == 0:
            mouse.down()
    mouse.up()
    return float(visit.read("took"))


def _photo() -> Image.Image:
    """A snowman on ruled paper, in uneven light, with a camera's noise."""
    sheet = Image.new("RGB", PHOTO, "#e8e2d4")
    pen = ImageDraw.Draw(sheet)
    for y in range(50, PHOTO[1], 140):
        pen.line((0, y, PHOTO[0], y + 90), "#8fb0d8", 9)
    for box in ((800, 1700, 2200, 3100), (1050, 850, 1950, 1750)):
        pen.ellipse(box, None, "#333340", 22)
    noise = np.random.default_rng(1).integers(-4, 5, (*PHOTO[::-1], 3), "i1")
    pixels = np.asarray(sheet) * np.linspace(0.9, 0.6, PHOTO[0], dtype="f4")[:, None] + noise
    return Image.fromarray(pixels.astype("u1"))
