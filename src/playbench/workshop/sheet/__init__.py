"""Contact sheets: built models, photographed by three.js in Chromium."""

import base64
import io
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from playbench.chromium import launch
from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.workshop.slots import Slot

VIEWS = {"front": (0, 6), "three-quarter": (32, 16), "back": (145, 22), "game": (-20, 52)}
"""The camera's bearing from +Z and its elevation, in degrees."""
_WIDTH, _LARGEST, _IN_PLAY = 2000, 500, 76
_GROUND = "#14213d"


def contact_sheet(
    slots: Sequence[Slot], model_set: str, views: Sequence[str], labels: bool, out: Path
) -> None:
    """Leaves out slots that the set lacks. The game view is inset again at its size in play."""
    files = {slot: Path("assets", "models", slot.game, model_set, slot.file) for slot in slots}
    files = {slot: file for slot, file in files.items() if (checkout() / file).is_file()}
    views = views or list(VIEWS)
    if not files:
        raise PlaybenchError(f"The set {model_set!r} has none of these models: run `playbench models build`.")
    if unknown := [view for view in views if view not in VIEWS]:
        raise PlaybenchError(f"There is no view called {unknown[0]!r}: choose from {', '.join(VIEWS)}.")
    if out.suffix.lower() not in (".png", ".jpg", ".webp"):
        raise PlaybenchError(f"A sheet is a .png, .jpg or .webp, and {out} is not.")

    across = min(len(files), max(1, round(math.sqrt(1.3 * len(files) / len(views)))))
    cell = min(_LARGEST, _WIDTH // (across * len(views)))
    sheet = Image.new("RGB", (across * len(views) * cell, math.ceil(len(files) / across) * cell), _GROUND)
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        # The page is handed the checkout's files directly, so no server runs.
        origin = "http://localhost/"
        page.route(
            "**", lambda route: route.fulfill(path=checkout() / route.request.url.removeprefix(origin))
        )
        page.goto(
            origin + Path(__file__).resolve().with_name("studio.html").relative_to(checkout()).as_posix()
        )

        def photograph(file: Path, view: str, pixels: int) -> Image.Image:
            shot = ["/" + file.as_posix(), *VIEWS[view], pixels, view == "game"]
            url = page.evaluate("async shot => (await import('./studio.js')).photograph(...shot)", shot)
            return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))

        for index, (slot, file) in enumerate(files.items()):
            left, top = index % across * len(views) * cell, index // across * cell
            for column, view in enumerate(views):
                corner = (left + column * cell, top)
                for pixels in (cell, _IN_PLAY) if view == "game" else (cell,):
                    picture = photograph(file, view, pixels)
                    sheet.paste(picture, corner, picture)
            if labels:
                ImageDraw.Draw(sheet).text((left + 8, top + cell - 22), slot.name, "#fff8ec", font_size=15)
    out.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(out, quality=90)
