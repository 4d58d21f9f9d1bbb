"""Plays a replay again: to carry on from its end, to watch it, or to see if it is true."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Generic

from playbench.rules.game import G, GameDefinition, Plain, PlayerMaker
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import CHECKPOINT_SECONDS, Replay, ReplayError, script_of, seal_of
from playbench.rules.tables import WorkLimitError

BROKEN_BY_TUNING = (ArithmeticError, LookupError, ValueError)
"""What a number such as a zero can do to rules that were not made for it."""


class DivergenceError(ReplayError):
    """The game has not gone the way that its replay claims."""

    def __init__(self, how: str, since: int = 0, until: int = 0) -> None:
        """`since` and `until` are the seconds between which it went another way, if that can be told."""
        super().__init__("altered", f"This replay was altered: {how}.")
        self.since, self.until = since, until


class Rerun(Generic[G]):
    def __init__(
        self, definition: GameDefinition[G], replay: Replay, bots: Mapping[str, PlayerMaker] | None = None
    ) -> None:
        """Raises ReplayError for a config or a command that makes no sense."""
        try:
            self.script = script_of(definition, replay["commands"])
            self.play = Playthrough(definition, replay, bots)
        except WorkLimitError as error:
            raise ReplayError("too-heavy", str(error)) from error
        except BROKEN_BY_TUNING as error:
            raise ReplayError("altered", f"This replay was altered. {error}") from error
        self.play.slowed = replay.get("slowed") is True
        self.claim = replay["result"]
        self.proof = replay["proof"]

    @property
    def done(self) -> bool:
        return self.play.tick >= self.claim["ticks"] or self.play.game.outcome is not None

    def step(self, ticks: int = 1) -> Sequence[Plain]:
        """Plays up to so many. Raises DivergenceError for the first checkpoint that is not the replay's."""
        play = self.play
        passed = len(play.checkpoints)
        try:
            events = play.run(min(ticks, int(self.claim["ticks"]) - play.tick), self.script)
        except WorkLimitError as error:
            raise ReplayError("too-heavy", str(error)) from error
        except BROKEN_BY_TUNING as error:
            if not play.config["tuning"]:
                raise
            raise ReplayError("altered", f"The rules cannot play this replay's tuning: {error}") from error
        for checkpoint in range(passed, len(play.checkpoints)):
            self._check(checkpoint)
        return events

    def finish(self) -> Playthrough[G]:
        while not self.done:
            self.step(CHECKPOINT_SECONDS * self.play.definition.rate)
        return self.play

    def verify(self) -> None:
        """Plays what is left, and raises DivergenceError unless all that the replay claims is reached."""
        play, claim, proof = self.finish(), self.claim, self.proof
        reached = play.result()
        if proof and (reached["digest"], play.checkpoints) != (claim.get("digest"), proof["checkpoints"]):
            raise self._diverged_after(len(play.checkpoints))
        if (
            any(reached.get(part) != claim.get(part) for part in ("ticks", "outcome", "figures"))
            or max(self.script, default=-1) >= play.tick
        ):
            raise DivergenceError("it does not reach the result that it claims")
        if proof and proof.get("seal") != seal_of(play.config, play.slowed):
            raise DivergenceError("its players or its speed are not what it was saved with")

    def _check(self, checkpoint: int) -> None:
        latest = slice(checkpoint, checkpoint + 1)
        if self.proof and self.play.checkpoints[latest] != self.proof["checkpoints"][latest]:
            raise self._diverged_after(checkpoint)

    def _diverged_after(self, checkpoints: int) -> DivergenceError:
        since = checkpoints * CHECKPOINT_SECONDS
        until = min(since + CHECKPOINT_SECONDS, ceil(self.play.seconds))
        if since == until:
            return DivergenceError("it does not reach the result that it claims")
        return DivergenceError(f"its game goes another way between seconds {since} and {until}", since, until)
