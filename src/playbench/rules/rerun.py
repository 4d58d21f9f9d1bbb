"""Plays a replay again: to carry on from its end, to watch it, or to see if it is true."""

from collections.abc import Mapping, Sequence
from typing import Generic

from playbench.rules.game import G, GameDefinition, Plain, PlayerMaker
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Replay, ReplayError, script_of

BROKEN_BY_TUNING = (ArithmeticError, LookupError, ValueError)
"""What a number such as a zero can do to rules that were not made for it."""
UNTRUE = "This replay was altered: it does not reach the result that it claims."


class Rerun(Generic[G]):
    def __init__(
        self, definition: GameDefinition[G], replay: Replay, bots: Mapping[str, PlayerMaker] | None = None
    ) -> None:
        """Raises ReplayError for a config or a command that makes no sense."""
        try:
            self.script = script_of(definition, replay["commands"])
            self.play = Playthrough(definition, replay, bots)
        except BROKEN_BY_TUNING as error:
            raise ReplayError("altered", f"This replay was altered. {error}") from error
        self.claim = replay["result"]

    @property
    def done(self) -> bool:
        return self.play.tick >= self.claim["ticks"] or self.play.game.outcome is not None

    def step(self) -> Sequence[Plain]:
        try:
            return self.play.replay_tick(self.script)
        except BROKEN_BY_TUNING as error:
            if not self.play.config["tuning"]:
                raise
            raise ReplayError("altered", f"The rules cannot play this replay's tuning: {error}") from error

    def finish(self) -> Playthrough[G]:
        while not self.done:
            self.step()
        return self.play

    def is_true(self) -> bool:
        """Whether it has reached the result that it claims. A later release may know more figures."""
        reached, claim = self.play.result(), self.claim
        return (
            (reached["ticks"], reached["outcome"], reached["digest"])
            == (claim["ticks"], claim.get("outcome"), claim.get("digest"))
            and all(reached["figures"].get(name) == value for name, value in claim["figures"].items())
            and max(self.script, default=-1) < self.play.tick
        )

    def verify(self) -> None:
        if not self.is_true():
            raise ReplayError("altered", UNTRUE)
