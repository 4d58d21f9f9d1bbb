"""Sets up the sandbox's own Python, which plays one game and is then thrown away."""

import builtins
import signal
import sys
import time
from collections.abc import Callable
from json import dumps, loads
from typing import NoReturn, SupportsIndex

from playbench.games import bots_of, definition_of
from playbench.lab.run import Follower, Run
from playbench.rules.replay import LARGEST_VALUE
from playbench.rules.replay_file import MOST_COMMANDS

GAMES = ("odd-arms", "crazy-tanks")
HIDDEN = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "_ctypes", "_socket", "asyncio")
"""Hiding these only makes for a clear message. It is the browser that holds a bot in."""


def facts() -> str:
    """What the page checks reports against, as JSON. The build asks for it."""
    return dumps(
        {
            game.name: {
                "rate": game.rate,
                "commands": game.commands,
                "mostTicks": game.longest * game.rate,
                "mostCommands": MOST_COMMANDS,
                "largestValue": LARGEST_VALUE,
            }
            for game in map(definition_of, GAMES)
        }
    )


def prepare() -> None:
    """Does all that can be done before Run is pressed."""
    for game in GAMES:
        bots_of(game)
    builtins.input, time.sleep = _no_input, _sleep


def begin(
    file: str, request: str, follows: bool, send: Callable[[str], None], begin_call: Callable[[], None]
) -> Run:
    run = (Follower if follows else Run)(file, loads(request), send, begin_call)
    signal.signal(signal.SIGINT, lambda _, frame: run.overrun(frame))
    hidden = [*HIDDEN, *(name for name in sys.modules if name.partition(".")[0] in HIDDEN)]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    return run


def _sleep(seconds: float | SupportsIndex) -> None:
    """The real one cannot be interrupted here, so an overrun in it would have no line."""
    end = time.monotonic() + float(seconds)
    while time.monotonic() < end:
        pass


def _no_input(_prompt: object = "") -> NoReturn:
    raise EOFError("input() is not in the Lab: a bot learns all that it knows from its view.")
