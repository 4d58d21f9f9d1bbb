"""The games by name, as the command line and the site's routes spell it. Each is imported when asked for."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any, cast

from playbench.errors import PlaybenchError
from playbench.rules.game import GameDefinition, PlayerMaker

GAMES = ("odd-arms", "crazy-tanks", "board-breaker")


def known_game(name: str) -> str:
    if name not in GAMES:
        raise PlaybenchError(f"There is no game called {name!r}: choose one of {', '.join(GAMES)}.")
    return name


def module_of(package: str, game: str) -> ModuleType:
    return import_module(f"playbench.{package}.{known_game(game).replace('-', '_')}")


def definition_of(game: str) -> GameDefinition[Any]:
    return cast(GameDefinition[Any], module_of("rules", game).DEFINITION)


def bots_of(game: str) -> Mapping[str, PlayerMaker]:
    return cast(Mapping[str, PlayerMaker], module_of("bots", game).BOTS)
