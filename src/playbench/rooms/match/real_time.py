"""The pacing of a game in which all play at once, on the server's clock.

One process is the match's keeper: its `Timekeeper` plays the ticks. They reach the pages at once, and the
store about once a second, so no page waits for a disk. Any process becomes the keeper by saving the next
entry, which it tries once the last keeper has gone silent.
"""

from collections.abc import Generator, Iterator
from typing import ClassVar

from playbench.rooms.log.entries import MatchEntry, MatchStarted, TicksSaved
from playbench.rooms.match.match import Match
from playbench.rooms.match.pacing import Attendance, Bots, DivergedError, Pacing
from playbench.rooms.protocol import CommandBatch, TurnState
from playbench.rules.game import Command
from playbench.rules.replay import CHECKPOINT_SECONDS, rows_of, script_of

NO_SEAT = -1

# The rest are in seconds.
SAVE_EVERY = 1.0
MOST_UNSAVED = 2.0
"""The clock stops before more than this could be lost with its process."""
TAKE_OVER = 1.5
"""Of a keeper's silence."""


class InRealTime(Pacing):
    stand_in: ClassVar[str]
    """The bot that plays for a person who is away. A game's subclass names it."""

    def __init__(self, match: Match, started: MatchStarted) -> None:
        super().__init__(match, started)
        self.keeper = ""
        """The process that wrote the latest entry."""
        self._saved = 0
        """The tick up to which the store has the match."""
        self._unsaved: list[tuple[int, Command]] = []
        self._saved_at = self._heard_at = started.at
        self._early: dict[int, CommandBatch] = {}
        """The keeper's batches that this process cannot play yet, by their first ticks."""
        self._checkpoints = 0

    @property
    def over(self) -> bool:
        return self.match.over and self._saved == self.match.play.tick

    @property
    def furthest(self) -> int:
        """The tick at which the clock waits for the store."""
        return self._saved + int(MOST_UNSAVED * self.match.play.definition.rate)

    def rewind(self, seconds: float) -> None:
        super().rewind(seconds)
        self._saved_at -= seconds
        self._heard_at -= seconds

    def due(self, attendance: Attendance) -> float:
        if not self.keeper or (self.keeper == attendance.process and self.match.over):
            return 0
        if self.keeper == attendance.process:
            return self._saved_at + SAVE_EVERY
        return self._heard_at + TAKE_OVER

    def play_due(self, bots: Bots, attendance: Attendance, now: float) -> Generator[None, None, TicksSaved]:  # noqa: ARG002
        yield from ()
        return self.saving(attendance.process, now)

    def saving(self, process: str, now: float) -> TicksSaved:
        """The entry with all that the store lacks, which also makes that process the keeper."""
        return TicksSaved(now, process, self.match.play.tick, list(rows_of(self._unsaved, self._saved)))

    def apply(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:  # noqa: ARG002
        play = self.match.play
        if not (isinstance(entry, TicksSaved) and self._saved <= entry.until <= self.furthest):
            raise ValueError("An entry does not follow from those before it.")
        script = script_of(play.definition, entry.rows, self._saved)
        saved = [(tick, one) for tick, commands in script.items() if tick < play.tick for one in commands]
        if saved != [each for each in self._unsaved if each[0] < entry.until]:
            raise DivergedError
        if entry.keeper != self.keeper:
            if play.tick > entry.until:
                raise DivergedError
            self.keeper, self._early = entry.keeper, {}
            play.players.clear()
        self._saved_at, self._heard_at = entry.at, max(self._heard_at, entry.at)
        since = play.tick
        while play.tick < entry.until and not self.match.over:
            play.replay_tick(script)
            yield None
        batch = self.commit(since)
        self._unsaved = [each for each in self._unsaved if each[0] >= entry.until]
        self._saved = min(entry.until, play.tick)
        if self.over:
            # No page shows a result before this, so none is seen and then undone.
            batch["digest"] = self.match.digest = (play.tick, play.digest())
        if play.tick > since or self.over:
            yield batch
        yield from self._follow_early()

    def follow(self, batch: CommandBatch, keeper: str, now: float) -> Iterator[CommandBatch]:
        """Plays what another process has played, and yields it for this one's pages.

        After a gap, as when this process has just come to the room, it waits for the entry that fills it.
        """
        if keeper == self.keeper:
            self._heard_at, self._early[batch["since"]] = now, batch
            yield from self._follow_early()

    def commit(self, since: int) -> CommandBatch:
        """For the pages: what has been played from `since` on, with any checkpoint that it has passed."""
        match, play = self.match, self.match.play
        self._unsaved += play.record
        batch = match.commit(since, 0, with_digest=False)
        if len(play.checkpoints) > self._checkpoints and not match.over:
            self._checkpoints = len(play.checkpoints)
            tick = self._checkpoints * CHECKPOINT_SECONDS * play.definition.rate
            batch["digest"] = match.digest = (tick, play.checkpoints[-1])
        return batch

    def state(self, attendance: Attendance, now: float) -> TurnState:  # noqa: ARG002
        """The batches say all that changes."""
        return {"seat": NO_SEAT, "beginsIn": 0, "standIns": [], "timeouts": []}

    def _follow_early(self) -> Iterator[CommandBatch]:
        play = self.match.play
        while batch := self._early.pop(play.tick, None):
            script = script_of(play.definition, batch["rows"], batch["since"])
            for _ in range(batch["until"] - batch["since"]):
                play.replay_tick(script)
            self.commit(batch["since"])
            yield batch
        self._early = {since: batch for since, batch in self._early.items() if since > play.tick}
