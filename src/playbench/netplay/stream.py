"""The room's one stream of ticks, as a page plays it: evenly, though it arrives in uneven batches."""

from collections.abc import Sequence
from math import inf
from typing import Any

from playbench.rules.game import GameDefinition, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import CHECKPOINT_SECONDS, Script, script_of

# In seconds.
FAR_BEHIND = 2.0
"""A page that is further behind cuts to the present."""
STRETCH = 15.0
"""Of the game, played between two reports of progress."""
BEHIND = 0.4
"""A page that is further behind hurries at once."""
WINDOW = 2.0
"""Ticks that were not needed as a cushion for this long are played off."""

HURRY = 0.2
"""The share by which the game runs faster meanwhile."""


class Stream:
    def __init__(self, definition: GameDefinition[Any], config: Plain) -> None:
        self.play = Playthrough(definition, config)
        self.script: Script = {}
        self.horizon = 0
        """The room's record is known up to this tick."""
        self.disagrees = False
        self._rate = definition.rate
        self._digests: dict[int, str] = {}
        """The room's, until they have been compared."""
        self._confirmed = self._doubted = -1
        self._behind_since: int | None = None
        self._watched, self._least_spare = 0, inf
        self._excess = self._extra = 0.0

    @property
    def result_stands(self) -> bool:
        """Whether the room has the tick that the page has reached, with the same digest."""
        return self._confirmed == self.play.tick

    def hear(self, batch: Any) -> None:
        """A batch from tick 0 is the whole record, which may be shorter after a server has been killed."""
        since, until, played = batch["since"], batch["until"], self.play.tick
        if since not in (0, self.horizon):
            return
        script = script_of(self.play.definition, batch["rows"], since)
        if not since:
            if until < played or _before(played, script) != _before(played, self.script):
                self._start_again()
            self.script, self._digests = {}, {}
        self.script |= script
        self.horizon = until
        if "digest" in batch and batch["digest"][0]:
            self._digests[batch["digest"][0]] = batch["digest"][1]

    def catch_up(self) -> float | None:
        """If the page is far behind, plays a stretch unseen and says how much is done. 1 is all of it."""
        self.compare()
        play = self.play
        if self._behind_since is None:
            if self.horizon - play.tick <= FAR_BEHIND * self._rate or play.game.outcome:
                return None
            self._behind_since = play.tick
        for _ in range(min(self.horizon - play.tick, int(STRETCH * self._rate))):
            play.replay_tick(self.script)
        if play.tick < self.horizon and not play.game.outcome:
            return (play.tick - self._behind_since) / (self.horizon - self._behind_since)
        self._behind_since = None
        return 1

    def advance(self, elapsed: int) -> Sequence[Plain]:
        """Plays what is due after so many ticks of the page's clock."""
        play, spare = self.play, self.horizon - self.play.tick - elapsed
        ticks = elapsed + min(0, spare) + self._extra_ticks(elapsed, spare)
        return [event for _ in range(ticks) for event in play.replay_tick(self.script)]

    def compare(self) -> None:
        """A game that has gone another way than the room's is played again from its start, once."""
        for tick in [tick for tick in self._digests if tick <= self.play.tick or self.play.game.outcome]:
            if self._digest_at(tick) == self._digests[tick]:
                self._confirmed = max(self._confirmed, tick)
                del self._digests[tick]
            elif tick > self._doubted:
                self._doubted = tick
                self._start_again()
                return
            else:
                self.disagrees = True

    def _digest_at(self, tick: int) -> str | None:
        play = self.play
        number, beyond = divmod(tick, CHECKPOINT_SECONDS * self._rate)
        if not beyond and number <= len(play.checkpoints):
            return play.checkpoints[number - 1]
        return play.digest() if tick == play.tick else None

    def _start_again(self) -> None:
        self.play = Playthrough(self.play.definition, self.play.config)
        self._confirmed, self._behind_since = -1, 0

    def _extra_ticks(self, elapsed: int, spare: int) -> int:
        """A late batch leaves the page further behind, as a cushion for the next. This takes it back."""
        self._watched, self._least_spare = self._watched + elapsed, min(self._least_spare, spare)
        if self._watched >= WINDOW * self._rate:
            self._excess, self._watched, self._least_spare = max(0.0, self._least_spare), 0, inf
        if spare > BEHIND * self._rate:
            extra = elapsed
        else:
            self._extra = min(self._excess, self._extra + HURRY * elapsed)
            extra = int(self._extra)
            self._extra, self._excess = self._extra - extra, self._excess - extra
        return max(0, min(extra, spare))


def _before(tick: int, script: Script) -> Script:
    return {at: commands for at, commands in script.items() if at < tick}
