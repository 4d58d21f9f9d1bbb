"""Plays every game in every engine, and prints a line for each check."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from selenium.common import WebDriverException

from playbench.errors import PlaybenchError
from playbench.games import GAMES, known_game
from playbench.site.build import built_site

from .browsers import ENGINES
from .host import hosted
from .replay import compare_with_cpython
from .tours import TOURS, import_model
from .visitor import Visitor


def play(visitor: Visitor, game: str) -> str:
    visitor.open(game)
    TOURS[game](visitor)
    visitor.wait_for("witness.sounds.asked > 0 && witness.sounds.decoded === witness.sounds.asked")
    visitor.wait_for("!witness.music || witness.music.duration > 0")
    return f"{compare_with_cpython(visitor, game)}; {visitor.read('witness.sounds.decoded')} effects decoded"


def play_offline(visitor: Visitor, game: str) -> str:
    visitor.open_alone(game)
    return "started with the server gone"


def keep_offline(visitor: Visitor, game: str) -> str:
    visitor.open_alone(game)
    visitor.wait_for("navigator.serviceWorker.controller && caches.match(location.pathname).then(Boolean)")
    return "stored by the service worker"


def passes(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"  ok    {name}: {check()}", flush=True)
    except (PlaybenchError, WebDriverException) as error:
        print(f"  FAIL  {name}:", getattr(error, "msg", error), flush=True)
        return False
    return True


def check_engine(
    engine: str, site: Path, games: Sequence[str], models: Sequence[Path], quality: str, album: Path | None
) -> Iterator[bool]:
    with ENGINES[engine]() as driver:
        print(engine, driver.capabilities["browserVersion"], flush=True)
        with hosted(site) as address:
            visitor = Visitor(driver, address, quality, album)
            for game in games:
                yield passes(game, partial(play, visitor, game))
                yield passes(game, partial(keep_offline, visitor, game))
            for model in models:
                yield passes(model.name, partial(import_model, visitor, model))
        for game in games:
            yield passes(game, partial(play_offline, visitor, game))


def main(
    engine: Annotated[list[str] | None, typer.Option(help="Only this engine: firefox or webkit.")] = None,
    game: Annotated[list[str] | None, typer.Option(help="Only this game.")] = None,
    glb: Annotated[list[Path] | None, typer.Option(exists=True, help="Import this into ODD ARMS.")] = None,
    screenshots: Annotated[Path | None, typer.Option(help="Save each screen in this folder.")] = None,
    high: Annotated[bool, typer.Option("--high", help="Draw on High quality, not Low.")] = False,
    site: Annotated[Path | None, typer.Option(exists=True, help="A site that is built already.")] = None,
) -> None:
    games = [known_game(name) for name in game or GAMES]
    if unknown := set(engine or ()) - ENGINES.keys():
        raise PlaybenchError(f"There is no engine called {unknown.pop()!r}: choose {' or '.join(ENGINES)}.")
    results: list[bool] = []
    for name in engine or ENGINES:
        album = screenshots and screenshots / name
        if album:
            album.mkdir(parents=True, exist_ok=True)
        results += check_engine(
            name, site or built_site(), games, glb or [], "high" if high else "low", album
        )
    raise typer.Exit(not all(results))


if __name__ == "__main__":
    try:
        typer.run(main)
    except PlaybenchError as error:
        raise SystemExit(str(error)) from None
