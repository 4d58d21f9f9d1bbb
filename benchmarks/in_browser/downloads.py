"""Bytes on the wire. A screen is shown not to need a file by never answering the request for it."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from playwright.sync_api import Route

from in_browser.harness.figure import Figure
from in_browser.harness.visit import GAMES_3D, Bench
from playbench.games import GAMES

FIRST_SCREENS = {"": "main", "odd-arms": "#menu", "crazy-tanks": "#menu", "board-breaker": "#shop button"}
RUNTIME = r"runtime/|-rules-"
AFTER_FIRST_SCREEN = rf"{RUNTIME}|\.(glb|mp3)$"
AFTER_PLAY_STARTS = "|".join(
    (
        r"\.mp3$|/cards-",
        "/hero-(?!cat)|/weapon-(?!banana|toaster)|/prop-(?!desk|mat-frame|corner-plate)",
        "/(islet|palm|cactus|shipwreck|lighthouse|sea-arch|pine|snag|blossom)-",
    )
)
DECODERS = r"(?i)draco|basis|ktx2"
MUSIC = r"/music[^/]*\.mp3$"


def megabytes(bench: Bench, paths: Iterable[str], plain_host: bool = False) -> float:
    """A plain host gzips text and wasm, and sends all else as it is."""

    def size(path: str) -> int:
        twin = "" if plain_host and path.endswith(".glb") else ".gz" if plain_host else ".br"
        files = (bench.site / f"{path}{twin}", bench.site / path)
        return next(file for file in files if file.exists()).stat().st_size

    return sum(map(size, set(paths))) / 1e6


def downloads(bench: Bench) -> Iterator[Figure]:
    for page in FIRST_SCREENS:
        first = megabytes(bench, fetched(bench, page, AFTER_FIRST_SCREEN))
        yield Figure(f"{page or 'front page'}: first screen", first, "MB", 1 if page in GAMES_3D else 0.3)

    sites = json.loads((bench.site / "sites.json").read_text("utf-8"))
    for game in GAMES:
        paths = fetched(bench, game, AFTER_PLAY_STARTS)
        yield Figure(f"{game}: before play starts", megabytes(bench, paths), "MB", 4)
        yield Figure(f"{game}: the same from a plain host", megabytes(bench, paths, True), "MB", 5.5)
        python = (path for path in paths if re.search(RUNTIME, path))
        yield Figure(f"{game}: Python and the rules among that", megabytes(bench, python), "MB", 3.6)
        if game in GAMES_3D:
            models = (path for path in paths if path.endswith(".glb"))
            yield Figure(f"{game}: models among that", megabytes(bench, models), "MB", 1)
            begun = megabytes(bench, fetched(bench, game, MUSIC))
            yield Figure(f"{game}: a second into play, music aside", begun, "MB", 4.6)
        whole = (path for path in sites[game].values() if not re.search(DECODERS, path))
        yield Figure(f"{game}: the whole game, with every mode", megabytes(bench, whole), "MB", 8)


def fetched(bench: Bench, page: str, withheld: str) -> list[str]:
    """What a page has been sent by a second into play, or by its first screen if Python is withheld."""
    urls: list[str] = []
    unanswered: list[Route] = []
    with bench.held_visit() as visit:
        visit.page.context.route(re.compile(withheld), lambda route: unanswered.append(route))
        visit.page.context.on("response", lambda response: urls.append(response.url))
        visit.page.goto(f"./{page and page + '/'}")
        visit.page.locator(FIRST_SCREENS[page]).first.wait_for()
        if withheld != AFTER_FIRST_SCREEN:
            visit.start(page)
            visit.frames(10, 100)
        visit.read("document.fonts.ready.then(harness.settle)")
        for route in unanswered:
            route.abort()
    paths = (urlsplit(url).path for url in urls if url.startswith("http"))
    return [re.sub("/$", "/index.html", path).lstrip("/") for path in paths]
