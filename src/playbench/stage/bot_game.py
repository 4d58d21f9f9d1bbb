"""A game in which one seat's commands come from the sandbox, and the built-in rivals are seated here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf
from time import monotonic
from typing import Any

from playbench.rules.game import Command, GameDefinition, Plain, PlayerMaker
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import exact
from playbench.stage.protocol import Answer
from playbench.user_bots.limits import DECISIONS_A_SECOND


class BotGame:
    """Only what the bot could have done counts: its own seat's commands, at the ticks when it is asked."""

    def __init__(
        self, definition: GameDefinition[Any], config: Plain, bots: Mapping[str, PlayerMaker]
    ) -> None:
        self.play = Playthrough(definition, config, bots)
        self.seat = self.play.config["seats"][0]
        self.asked: list[int] = []
        """The ticks of the bot's decisions so far."""
        self._answers: dict[int, list[Command]] = {}
        self._asks_at = self._until = 0
        self._longest = definition.longest * definition.rate

    def feed(self, answers: Iterable[Answer], until: int | None = None) -> None:
        """Lets it play on to `until`, or as far as it can. It stops where an answer makes no sense."""
        definition = self.play.definition
        for tick, commands in answers:
            try:
                self._answers[tick] = [exact(definition, Command(*each, self.seat)) for each in commands]
            except ValueError:
                break
        self._until = self._longest if until is None else min(until, self._longest)

    @property
    def is_due(self) -> bool:
        """Whether the bot is asked before the next tick."""
        play = self.play
        return self._asks_at <= play.tick and self.seat not in play.players and play.game.awaits(self.seat)

    @property
    def can_step(self) -> bool:
        play = self.play
        unanswered = self.is_due and play.tick not in self._answers
        return play.tick < self._until and not (play.game.outcome or unanswered)

    def steps(self, seconds: float = inf) -> Iterator[Sequence[Plain]]:
        """Plays while it can, or until it has taken that long, and gives each tick's events."""
        deadline = monotonic() + seconds
        while self.can_step:
            yield self._step()
            if monotonic() >= deadline:
                return

    def _step(self) -> Sequence[Plain]:
        play = self.play
        if not self.is_due:
            return play.step()
        self.asked.append(play.tick)
        self._asks_at = play.tick + play.definition.rate // DECISIONS_A_SECOND
        return play.step(self._answers.pop(play.tick))
