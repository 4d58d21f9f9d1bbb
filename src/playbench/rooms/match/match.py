"""A room's playthrough, and its record as pages are sent it."""

from typing import Any, cast

from msgspec import Raw, json

from playbench.rooms.log.entries import MatchStarted
from playbench.rooms.protocol import Began, CommandBatch, MatchConfig, RecordPart
from playbench.rules.game import GameDefinition
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Row, rows_of
from playbench.rules.replay_file import MOST_COMMANDS

PART_BYTES = 32_000


class Match:
    def __init__(self, definition: GameDefinition[Any], started: MatchStarted) -> None:
        lobby = started.lobby
        self.number = lobby.matches
        self.slots = lobby.seat_order()
        """By seat, as `members` is."""
        self.members = [lobby.slots[slot].member for slot in self.slots]
        self.play: Playthrough[Any] = Playthrough(definition, started.config)
        self.skimming = False
        """While old entries are played, whose digests no page will be sent."""
        self.parts: list[str] = []
        """The record's full `RecordPart`s, encoded once for however many pages join."""
        self._config = cast(MatchConfig, started.config)
        self.digest = (0, self.play.digest())
        """The latest, with its tick."""
        self._rows = bytearray()
        """The rest of the record, in JSON, which takes a tenth of the memory."""
        self._last_row = self._commands = 0

    @property
    def over(self) -> bool:
        return self.play.game.outcome is not None

    @property
    def too_long(self) -> bool:
        """For a replay file."""
        return self._commands > MOST_COMMANDS or self.play.seconds > self.play.definition.longest

    def seats_of(self, member: int) -> list[int]:
        return [seat for seat, holder in enumerate(self.members) if holder == member]

    def winning_slots(self) -> list[int]:
        return [slot for seat, slot in enumerate(self.slots) if self.play.game.outcome_for([seat]) == "win"]

    def began(self) -> Began:
        return {"kind": "began", "match": self.number, "config": self._config, "members": self.members}

    def last_part(self, lead: float) -> CommandBatch:
        """What a joining page needs after `parts`."""
        return {**self._batch(0, self._kept_rows(), lead), "digest": self.digest}

    def commit(self, since: int, lead: float, with_digest: bool) -> CommandBatch:
        """Moves what has been played from `since` on into the record."""
        record, self.play.record = self.play.record, []
        if record:
            self._rows += b"," + json.encode(list(rows_of(record, self._last_row)))[1:-1]
            self._last_row = record[-1][0]
            self._commands += len(record)
        if len(self._rows) > PART_BYTES:
            self.parts.append(json.encode(RecordPart(kind="record", rows=self._kept_rows())).decode())
            self._rows.clear()
        batch = self._batch(since, list(rows_of(record, since)), lead)
        if with_digest and not self.skimming:
            batch["digest"] = self.digest = (self.play.tick, self.play.digest())
        return batch

    def _kept_rows(self) -> list[Row]:
        return cast(list[Row], Raw(b"[" + self._rows[1:] + b"]"))

    def _batch(self, since: int, rows: list[Row], lead: float) -> CommandBatch:
        return {"kind": "batch", "since": since, "until": self.play.tick, "rows": rows, "lead": lead}
