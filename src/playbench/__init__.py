"""Three browser games whose rules, models and sounds are Python.

These names are public, as docs/python.md describes them. The modules behind them are internal.
"""

from playbench import draw, native  # noqa: F401 (`native` must come before any rules)
from playbench.errors import PlaybenchError
from playbench.interface import Game, landing, load, look_ahead, start, verify
from playbench.rules.game import Command
from playbench.rules.replay import ReplayError
from playbench.user_bots.adviser import BuiltInBot

__all__ = [
    "BuiltInBot",
    "Command",
    "Game",
    "PlaybenchError",
    "ReplayError",
    "draw",
    "landing",
    "load",
    "look_ahead",
    "start",
    "verify",
]
