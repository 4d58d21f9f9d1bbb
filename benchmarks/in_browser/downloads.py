"""Bytes on the wire. A screen is shown not to need a file by never answering the request for it."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from playwright.sync_api import Route

from in_browser.figure import Figure
from in_browser.visit import GAMES_3D, Bench
from playbench.games import GAMES

FIRST_SCREENS = {"": "main", "odd-arms": "#menu", "crazy-tanks": "#menu", "board-breaker": "#shop button"}
RUNTIME = r"runtime/|\.zip$"
AFTER_FIRST_SCREEN = rf"{RUNTIME}|\.(glb|mp3)$"
AFTER_PLAY_STARTS = r"\.mp3$|/hero-(?!cat)|/weapon-(?!banana|toaster)"
DECODERS = r"(?i)draco|basis|ktx2"


def downloads(bench: Bench) -> Iterator[Figure]:
    def megabytes(paths: Iterable[str]) -> float:
        choices = ([bench.site / f"{path}.br", bench.site / path] for path in set(paths))
        return sum(next(file for file in files if file.exists()).stat().st_size for files in choices) / 1e6

    for page in FIRST_SCREENS:
        most = 1 if page in GAMES_3D else 0.3
        yield Figure(f"{page or 'front page'}: first screen", megabytes(_fetched(bench, page)), "MB", most)

    editions = json.loads((bench.site / "editions.json").read_text("utf-8"))
    python: list[str] = []
    for game in GAMES:
        paths = _fetched(bench, game, playing=True)
        python += [path for path in paths if re.search(RUNTIME, path)]
        yield Figure(f"{game}: before play starts", megabytes(paths), "MB", 5)
        if game in GAMES_3D:
            yield Figure(
                f"{game}: models among that", megabytes(p for p in paths if p.endswith(".glb")), "MB", 1
            )
        whole = (path for path in editions[game].values() if not re.search(DECODERS, path))
        yield Figure(f"{game}: the whole game", megabytes(whole), "MB", 8)
    yield Figure("The Python runtime, with all three games' rules", megabytes(python), "MB", 3.6)


def _fetched(bench: Bench, page: str, playing: bool = False) -> list[str]:
    """What a page has been sent by the time that its first screen shows, or that play starts."""
    urls: list[str] = []
    unanswered: list[Route] = []
    withheld = re.compile(AFTER_PLAY_STARTS if playing else AFTER_FIRST_SCREEN)
    with bench.held_visit() as visit:
        visit.page.context.route(withheld, lambda route: unanswered.append(route))
        visit.page.context.on("response", lambda response: urls.append(response.url))
        visit.page.goto(f"./{page and page + '/'}")
        visit.page.locator(FIRST_SCREENS[page]).first.wait_for()
        if playing:
            visit.start(page)
        visit.read("document.fonts.ready.then(harness.settle)")
        for route in unanswered:
            route.abort()
    paths = (urlsplit(url).path for url in urls if url.startswith("http"))
    return [re.sub("/$", "/index.html", path).lstrip("/") for path in paths]
