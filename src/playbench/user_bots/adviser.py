"""A built-in bot that a user's bot can consult."""

from playbench.games import bots_of, definition_of
from playbench.rules.game import Command, Plain, one_of
from playbench.rules.rng import Rng
from playbench.user_bots.limits import DECISIONS_A_SECOND


class BuiltInBot:
    """One of the game's own bots. Make it once and give its decide every view, to learn what it would do."""

    def __init__(self, game: str, name: str, seed: int = 1) -> None:
        definition, bots = definition_of(game), bots_of(game)
        make = bots[one_of(bots, name, "bot")]
        self._player = make(definition.editions[definition.newest_edition], Rng(int(seed), "adviser"))
        self._interval = definition.rate // DECISIONS_A_SECOND
        self._ticks_to_wait = 0

    def decide(self, view: Plain) -> list[Command]:
        """What it would do now. It keeps its own pace to the nearest tenth of a second."""
        self._ticks_to_wait -= self._interval
        if self._ticks_to_wait > self._interval // 2:
            return []
        commands = list(self._player.decide(view))
        self._ticks_to_wait = self._player.interval
        return commands
