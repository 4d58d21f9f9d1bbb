"""A room's match: a playthrough that follows the log, and the judge of what may be added to it.

The long jobs are generators that yield at each tick, so that a server can share its time among rooms.
"""

from collections.abc import Generator, Iterator
from typing import cast

from msgspec import Raw, json

from playbench.bots.crazy_tanks import BOTS
from playbench.rooms.entries import Played, Started
from playbench.rooms.protocol import Began, Move, RefusalError, Stretch
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.views.catalogue import DEFAULT_LEVEL
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Row, rows_of, script_of
from playbench.rules.replay_file import MOST_COMMANDS

RATE = DEFINITION.rate
LONGEST_MOVE = 5 * RATE
SLACK = 2.0
"""Seconds by which a page may be ahead of real time."""
BANKED = 60.0
"""Seconds of play that a page may send at once, after it was cut off."""
TIME_TO_LOAD = 15.0
"""Seconds that the first turn's timer waits."""
MISSES = 2
"""Turns in a row that the timer passes before the AI sits in."""


class Referee:
    def __init__(self, started: Started) -> None:
        self.number = started.lobby.matches
        self.members = started.members
        self.play = Playthrough(DEFINITION, started.config, BOTS)
        self.clock = started.at
        """When the tick that the match has reached is due on screen."""
        self.turn_began = started.at
        self.timed_from = started.at + TIME_TO_LOAD
        self.missed = [0] * len(started.members)
        self._commands = 0
        self._config = started.config
        self._digest = (0, self.play.digest())
        # The record is kept as the JSON that a joining page is sent, which is a tenth of the size.
        self._rows = bytearray()
        self._last_row = 0

    @property
    def on_turn(self) -> int | None:
        game = self.play.game
        return next(filter(game.awaits, range(game.seats)), None)

    @property
    def over(self) -> bool:
        return self.play.game.outcome is not None

    @property
    def too_long(self) -> bool:
        """For a replay file."""
        return self._commands > MOST_COMMANDS or self.play.seconds > DEFINITION.longest

    def began(self) -> Began:
        return {"kind": "began", "match": self.number, "config": self._config, "members": self.members}

    def so_far(self, now: float) -> Stretch:
        rows = cast(list[Row], Raw(b"[" + self._rows[1:] + b"]"))
        return {**self._stretch(0, rows, now), "digest": self._digest}

    def judge(self, move: Move, member: int, now: float) -> Played:
        since, until, seat = move["since"], move["until"], self.on_turn
        if move["match"] != self.number or seat is None or self.members[seat] != member:
            raise RefusalError("out-of-turn")
        if since != self.play.tick:
            raise RefusalError("out-of-order")
        try:
            script = script_of(DEFINITION, move["rows"], since)
        except ValueError as error:
            raise RefusalError("nonsense") from error
        record = [(tick, command) for tick, commands in script.items() for command in commands]
        if any(command.seat != seat for _, command in record):
            raise RefusalError("out-of-turn")
        if until <= max(script, default=since):
            raise RefusalError("nonsense")
        if until - since > min(LONGEST_MOVE, (now + SLACK - self.clock) * RATE):
            raise RefusalError("early")
        return Played(now, "player", until, list(rows_of(record, since)))

    def time_out(self, seat: int, now: float) -> Played:
        return Played(now, "timer", self.play.tick + 1, [[0, seat, "pass"]])

    def ai_turn(self, seat: int, now: float) -> Generator[None, None, Played]:
        """Played on a copy, for it counts only once the store has taken it."""
        twin = self.play.copy()
        if seat not in twin.players:
            twin.seat(seat, BOTS[DEFAULT_LEVEL])
        while twin.game.awaits(seat):
            twin.step()
            yield
        return Played(now, "ai", twin.tick, list(rows_of(twin.record, self.play.tick)))

    def take(self, played: Played, now: float) -> Iterator[Stretch | None]:
        """Plays an entry, and on until a seat is awaited. Yields the two stretches as each is ready."""
        play, since, seat = self.play, self.play.tick, cast(int, self.on_turn)
        if played.by != "ai":
            play.players.pop(seat, None)
            self.missed[seat] = self.missed[seat] + 1 if played.by == "timer" else 0
        elif seat not in play.players:
            play.seat(seat, BOTS[DEFAULT_LEVEL])
        script = script_of(DEFINITION, played.rows, since)
        while play.tick < played.until and play.game.awaits(seat):
            play.replay_tick(script)
            yield None
        began = played.at - BANKED if played.by == "player" else played.at
        self.clock = max(self.clock, began) + (play.tick - since) / RATE
        yield self._stretch(since, self._take_rows(since), now)
        if self.on_turn is None:
            yield from self._play_on(played.at, now)

    def _play_on(self, at: float, now: float) -> Iterator[Stretch | None]:
        play, since, new_turn = self.play, self.play.tick, False
        while self.on_turn is None and not self.over:
            new_turn |= any(event["kind"] == "turn" for event in play.replay_tick({}))
            yield None
        # After a jump the same turn goes on.
        self.clock = (max(self.clock, at) if new_turn or self.over else self.clock) + (
            play.tick - since
        ) / RATE
        if new_turn:
            self.turn_began = self.timed_from = self.clock
        self._digest = (play.tick, play.digest())
        yield {**self._stretch(since, [], now), "digest": self._digest}

    def _take_rows(self, since: int) -> list[Row]:
        record, self.play.record = self.play.record, []
        if record:
            self._rows += b"," + json.encode(list(rows_of(record, self._last_row)))[1:-1]
            self._last_row = record[-1][0]
            self._commands += len(record)
        return list(rows_of(record, since))

    def _stretch(self, since: int, rows: list[Row], now: float) -> Stretch:
        lead = round(max(0.0, self.clock - now), 3)
        return {"kind": "stretch", "since": since, "until": self.play.tick, "rows": rows, "lead": lead}
