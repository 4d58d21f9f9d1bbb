"""Turns the page's uneven clock into whole ticks, so that the frame rate never changes a game."""

from collections.abc import Iterable
from typing import Any

from playbench.rules.game import Command, Game

Stamped = tuple[float, str, float, float]
"""A command's time on the game's clock, in seconds, then its fields."""


class Playback:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._tick = 0
        self._due: dict[int, list[Command]] = {}

    def advance(self, now: float, commands: Iterable[Stamped]) -> dict[str, Any]:
        """Plays every tick that has ended by `now`. Each command acts in the tick that its time falls in."""
        game = self._game
        for at, name, x, y in commands:
            tick = max(self._tick, int(at * game.rate))
            # JavaScript's whole numbers arrive as ints.
            self._due.setdefault(tick, []).append(Command(name, float(x), float(y)))
        while self._tick < int(now * game.rate) and game.outcome is None:
            game.step(self._due.pop(self._tick, ()))
            self._tick += 1
        return {
            **game.frame()._asdict(),
            "time": self._tick / game.rate,
            "tick": 1 / game.rate,
            "outcome": game.outcome,
            "digest": game.digest() if game.outcome else None,
        }
