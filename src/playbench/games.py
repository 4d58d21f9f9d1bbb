"""The games' names, as the command line and the site's routes spell them."""

from playbench.errors import PlaybenchError

GAMES = ("odd-arms", "crazy-tanks", "board-breaker")


def known_game(name: str) -> str:
    if name not in GAMES:
        raise PlaybenchError(f"There is no game called {name!r}: choose one of {', '.join(GAMES)}.")
    return name
