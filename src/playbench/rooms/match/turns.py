"""The pacing of a game in which one seat plays at a time, on its own page's clock."""

from collections.abc import Callable, Generator, Iterator
from math import inf
from types import MappingProxyType
from typing import Any, ClassVar

from playbench.rooms.log.entries import MatchEntry, MatchStarted, StandInSet, TicksPlayed
from playbench.rooms.match.match import Match
from playbench.rooms.match.pacing import Attendance, Bots, Pacing
from playbench.rooms.protocol import CommandBatch, Move, RefusalError, TurnState
from playbench.rules.game import HUMAN
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Script, rows_of, script_of

MISSES = 2
"""Turns in a row that the timer passes before the AI stands in."""

# The rest are in seconds.
LONGEST_MOVE = 5.0
SLACK = 2.0
"""By which a page may be ahead of real time."""
BANKED = 60.0
"""Of play that a page may send at once, after it was cut off."""
TIME_TO_LOAD = 15.0
"""For which the first turn's timer waits."""
TIMER_SLACK = 1.5
"""Past the timer, for a move that is on its way to the server."""
AI_AHEAD = 1.0
"""Before its turn is due on screen, the AI plays it."""
AI_ALONE = 4.0
"""Between the AI's turns once every player has left, so that leaving causes no burst of work."""
WAIT_FOR_ABSENT, WAIT_FOR_IDLE = 10.0, 120.0
"""With no timer: until the others may hand the seat on turn to the AI."""
ACTIVITY_STEP = 30.0
"""A player's last sign of life is kept only this finely, so that pages need not be told of each."""


class InTurns(Pacing):
    """A game's subclass names these three."""

    pass_command: ClassVar[str]
    turn_event: ClassVar[str]
    """The kind of event with which a turn begins."""
    stand_in: ClassVar[str]
    """The bot that plays for a person who is away."""

    options = MappingProxyType({"timer": (45, 90, 0)})
    """Seconds for a turn. 0 is no timer."""

    def __init__(self, match: Match, started: MatchStarted) -> None:
        super().__init__(match, started)
        self._timer = int(started.lobby.choices["timer"])
        self._played_at = self._turn_began = started.at
        self._timed_from = started.at + TIME_TO_LOAD
        """With no timer, it follows the player's moves."""
        self._missed = dict.fromkeys(match.members, 0)
        """In a row, by member."""
        self._timeouts = [0] * len(match.members)

    def is_out(self, seat: int) -> bool:  # noqa: ARG002
        """Whether it will never be on turn again."""
        return False

    def rewind(self, seconds: float) -> None:
        super().rewind(seconds)
        self._played_at -= seconds
        self._turn_began -= seconds
        self._timed_from -= seconds

    def accept(self, move: Move, member: int, attendance: Attendance, now: float) -> TicksPlayed:
        since, until, play, seat = move["since"], move["until"], self.match.play, self._on_turn
        if member != self.match.members[seat] or self._ai_plays(seat, attendance):
            raise RefusalError("out-of-turn")
        if since != play.tick:
            raise RefusalError("out-of-order")
        try:
            script = script_of(play.definition, move["rows"], since)
        except ValueError as error:
            raise RefusalError("nonsense") from error
        record = [(tick, command) for tick, commands in script.items() for command in commands]
        if any(command.seat != seat for _, command in record):
            raise RefusalError("out-of-turn")
        if until <= max(script, default=since):
            raise RefusalError("nonsense")
        if until - since > min(LONGEST_MOVE, now + SLACK - self.shown_at) * play.definition.rate:
            raise RefusalError("early")
        return TicksPlayed(now, "player", until, list(rows_of(record, since)))

    def hand_over(self, asker: int, attendance: Attendance, now: float) -> StandInSet:
        seat = self._on_turn
        if self._timer or asker == self.match.members[seat] or self._ai_plays(seat, attendance):
            raise RefusalError("not-allowed")
        if now < self._deadline(seat, attendance):
            raise RefusalError("not-allowed")
        return StandInSet(now, seat, standing_in=True)

    def take_back(self, member: int, now: float) -> StandInSet | None:
        seat = self.match.members.index(member)
        return StandInSet(now, seat, standing_in=False) if self._missed[member] >= MISSES else None

    def due(self, attendance: Attendance) -> float:
        seat = self._on_turn
        if not self._ai_plays(seat, attendance):
            return self._deadline(seat, attendance) + TIMER_SLACK if self._timer else inf
        people = [seat for seat, member in enumerate(self.match.members) if member in attendance.members]
        if not people:
            return self._played_at + AI_ALONE
        # Once all of them are out, the rest is played at once, so that a page may skip to the end.
        return 0 if all(map(self.is_out, people)) else self.shown_at - AI_AHEAD

    def play_due(self, bots: Bots, attendance: Attendance, now: float) -> Generator[None, None, TicksPlayed]:
        seat, since = self._on_turn, self.match.play.tick
        if not self._ai_plays(seat, attendance):
            return TicksPlayed(now, "timer", since + 1, [[0, seat, self.pass_command]])
        # On a copy, for it counts only once the store has taken it.
        twin = self.match.play.copy()
        self._seat_bot(twin, seat, bots)
        while _awaited(twin) == seat:
            twin.step()
            yield
        return TicksPlayed(now, "ai", twin.tick, list(rows_of(twin.record, since)))

    def apply(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        if isinstance(entry, StandInSet):
            member = self.match.members[entry.seat]
            self._missed[member] = MISSES * entry.standing_in
            if member == self.match.members[self._on_turn]:
                self._timed_from = max(self._timed_from, entry.at)
            return
        if not isinstance(entry, TicksPlayed):
            raise TypeError("An entry is of another pacing.")
        play, seat = self.match.play, self._on_turn
        self._note_player(entry, seat, bots)
        since, script = play.tick, script_of(play.definition, entry.rows, play.tick)
        self._check(entry, script, seat)
        began = entry.at - BANKED if entry.by == "player" else entry.at
        new_turn = yield from self._play(script, lambda: play.tick < entry.until and play.game.awaits(seat))
        self._show_from(began, since)
        # What follows, such as a shell's flight, needs no commands. The others need not wait for it.
        follows = _awaited(play) is None and not self.match.over
        if follows:
            yield self.match.commit(since, self.lead(now), with_digest=False)
            since = play.tick
            new_turn |= yield from self._play({}, lambda: _awaited(play) is None)
            self._show_from(entry.at if new_turn or self.match.over else began, since)
        if new_turn:
            self._turn_began = self._timed_from = max(self.shown_at, entry.at)
        yield self.match.commit(since, self.lead(now), with_digest=follows or new_turn or self.match.over)

    def state(self, attendance: Attendance, now: float) -> TurnState:
        seat = self._on_turn
        people = [seat for seat, member in enumerate(self.match.members) if member]
        state: TurnState = {
            "seat": seat,
            "beginsIn": round(max(0.0, self._turn_began - now), 3),
            "standIns": [seat for seat in people if self._ai_plays(seat, attendance)],
            "timeouts": self._timeouts[:],
        }
        if not self._ai_plays(seat, attendance):
            state["endsIn" if self._timer else "standInIn"] = round(self._deadline(seat, attendance) - now, 3)
        return state

    @property
    def _on_turn(self) -> int:
        """Between entries, a match that is not over always waits for a seat."""
        seat = _awaited(self.match.play)
        assert seat is not None
        return seat

    def _ai_plays(self, seat: int, attendance: Attendance) -> bool:
        member = self.match.members[seat]
        return self._missed[member] >= MISSES or member not in attendance.members

    def _deadline(self, seat: int, attendance: Attendance) -> float:
        """When the timer runs out. With none, when the others need wait no longer."""
        patience = WAIT_FOR_IDLE if self.match.members[seat] in attendance.online else WAIT_FOR_ABSENT
        return max(self._timed_from + (self._timer or patience), attendance.not_before)

    def _check(self, entry: TicksPlayed, script: Script, seat: int) -> None:
        """No room writes such an entry, so it is damaged, or out of its place."""
        play = self.match.play
        seats = {command.seat for commands in script.values() for command in commands}
        longest = LONGEST_MOVE if entry.by == "player" else play.definition.longest
        last_tick = play.tick + longest * play.definition.rate
        if seats - {seat} or not max(script, default=play.tick) < entry.until <= last_tick:
            raise ValueError("An entry does not follow from those before it.")

    def _note_player(self, entry: TicksPlayed, seat: int, bots: Bots) -> None:
        self._played_at = entry.at
        if entry.by != "ai":
            self.match.play.players.pop(seat, None)
            member = self.match.members[seat]
            self._missed[member] = self._missed[member] + 1 if entry.by == "timer" else 0
            self._timeouts[seat] += entry.by == "timer"
        elif not self.match.skimming:
            # It is shown its own turns, so that it learns from them.
            self._seat_bot(self.match.play, seat, bots)
        if not self._timer and entry.at > self._timed_from + ACTIVITY_STEP:
            self._timed_from = entry.at

    def _seat_bot(self, play: Playthrough[Any], seat: int, bots: Bots) -> None:
        if seat not in play.players:
            player = play.config["players"][seat]
            play.seat(seat, bots[self.stand_in if player == HUMAN else player])

    def _play(self, script: Script, goes_on: Callable[[], bool]) -> Generator[None, None, bool]:
        """Says whether a new turn has begun."""
        play, new_turn = self.match.play, False
        while not play.game.outcome and goes_on():
            for event in play.replay_tick(script):
                new_turn |= event["kind"] == self.turn_event
            yield
        return new_turn

    def _show_from(self, earliest: float, since: int) -> None:
        play = self.match.play
        self.shown_at = max(self.shown_at, earliest) + (play.tick - since) / play.definition.rate


def _awaited(play: Playthrough[Any]) -> int | None:
    game = play.game
    return None if game.outcome else next(filter(game.awaits, range(game.seats)), None)
