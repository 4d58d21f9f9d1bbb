"""What `turns` and `volleys` share: pages play on their own clocks, and a timer and the AI cover for them."""

from abc import abstractmethod
from collections.abc import Callable, Generator, Iterator
from math import inf
from types import MappingProxyType
from typing import Any, ClassVar

from playbench.rooms.log.entries import AsideGiven, MatchEntry, MatchStarted, StandInSet
from playbench.rooms.match.match import Match
from playbench.rooms.match.pacing import Attendance, Bots, Pacing
from playbench.rooms.protocol import Aside, CommandBatch, Move, RefusalError, TurnState
from playbench.rules.game import HUMAN, Command
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Row, Script, rows_of, script_of

MISSES = 2
"""Turns in a row that the timer passes before the AI stands in."""

# The rest are in seconds.
LONGEST_MOVE = 5.0
SLACK = 2.0
"""By which a page may be ahead of real time."""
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

Record = list[tuple[int, Command]]


class Timed(Pacing):
    """A game's subclass names the first two, and any asides."""

    pass_command: ClassVar[str]
    stand_in: ClassVar[str]
    """The bot that plays for a person who is away."""
    asides: ClassVar[tuple[str, ...]] = ()
    """The commands that nobody waits for. The room holds a seat's latest until it plays ticks itself."""

    timer_choice: ClassVar[str] = "timer"
    options = MappingProxyType({"timer": (45, 90, 0)})
    """Seconds for a turn. 0 is no timer."""

    def __init__(self, match: Match, started: MatchStarted) -> None:
        super().__init__(match, started)
        self._timer = int(started.lobby.choices[self.timer_choice])
        self._played_at = self._turn_began = started.at
        self._timed_from = started.at + TIME_TO_LOAD
        """With no timer, it follows the players' moves."""
        self._missed = dict.fromkeys(match.members, 0)
        """In a row, by member."""
        self._timeouts = [0] * len(match.members)
        self._asides: dict[int, Command] = {}

    def is_out(self, seat: int) -> bool:  # noqa: ARG002
        """Whether it will never be on turn again."""
        return False

    def rewind(self, seconds: float) -> None:
        super().rewind(seconds)
        self._played_at -= seconds
        self._turn_began -= seconds
        self._timed_from -= seconds

    def accept_aside(self, aside: Aside, member: int, now: float) -> AsideGiven:
        [(_, command)] = self._record_of([aside["row"]], 0)
        own = command.seat in self.match.seats_of(member)
        if not (own and command.name in self.asides and self.match.play.game.accepts(command)):
            raise RefusalError("not-allowed")
        return AsideGiven(now, next(rows_of([(0, command)])))

    def hand_over(self, asker: int, attendance: Attendance, now: float) -> StandInSet:
        seat = self._slowest(attendance)
        if self._timer or asker == self.match.members[seat] or self._ai_plays(seat, attendance):
            raise RefusalError("not-allowed")
        if now < self._deadline(seat, attendance):
            raise RefusalError("not-allowed")
        return StandInSet(now, seat, standing_in=True)

    def take_back(self, member: int, now: float) -> StandInSet | None:
        seat = self.match.members.index(member)
        return StandInSet(now, seat, standing_in=False) if self._missed[member] >= MISSES else None

    def due(self, attendance: Attendance) -> float:
        awaited = self._awaited()
        if not any(self._ai_plays(seat, attendance) for seat in awaited):
            return self._deadline(awaited[0], attendance) + TIMER_SLACK if self._timer else inf
        people = [seat for seat, member in enumerate(self.match.members) if member in attendance.members]
        if not people:
            return self._played_at + AI_ALONE
        # Once all of them are out, the rest is played at once, so that a page may skip to the end.
        return 0 if all(map(self.is_out, people)) else self.shown_at - AI_AHEAD

    def apply(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        if isinstance(entry, StandInSet):
            self._set_stand_in(entry)
        elif isinstance(entry, AsideGiven):
            [(_, command)] = self._record_of([entry.row], 0)
            self._asides[command.seat] = command
        else:
            self._played_at = entry.at
            yield from self._apply_moves(entry, bots, now)
            if not self._timer and entry.at > self._timed_from + ACTIVITY_STEP:
                self._timed_from = entry.at

    def with_secrets(self, batch: CommandBatch, member: int) -> CommandBatch:
        own = [(0, command) for seat, command in self._asides.items() if self.match.members[seat] == member]
        return {**batch, "asides": list(rows_of(own))} if own else batch

    def state(self, attendance: Attendance, now: float) -> TurnState:
        seat = self._slowest(attendance)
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

    @abstractmethod
    def _awaited(self) -> list[int]:
        """Between entries, a match that is not over always waits for a seat."""

    @abstractmethod
    def _apply_moves(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        """Raises an error for an entry that no room would have written here."""

    def _slowest(self, attendance: Attendance) -> int:
        """Of the awaited seats, the person's for whom patience ends first."""
        return min(
            self._awaited(),
            key=lambda seat: (self._ai_plays(seat, attendance), self._deadline(seat, attendance)),
        )

    def _ai_plays(self, seat: int, attendance: Attendance) -> bool:
        member = self.match.members[seat]
        return self._missed[member] >= MISSES or member not in attendance.members

    def _deadline(self, seat: int, attendance: Attendance) -> float:
        """When the timer runs out. With none, when the others need wait no longer."""
        patience = WAIT_FOR_IDLE if self.match.members[seat] in attendance.online else WAIT_FOR_ABSENT
        return max(self._timed_from + (self._time_allowed() or patience), attendance.not_before)

    def _time_allowed(self) -> float:
        return self._timer

    def _set_stand_in(self, entry: StandInSet) -> None:
        member = self.match.members[entry.seat]
        self._missed[member] = MISSES * entry.standing_in
        if any(self.match.members[seat] == member for seat in self._awaited()):
            self._timed_from = max(self._timed_from, entry.at)

    def _begin_turn(self, now: float) -> None:
        self._turn_began = self._timed_from = max(self.shown_at, now)

    def _record_of(self, rows: list[Row], since: int) -> Record:
        try:
            script = script_of(self.match.play.definition, rows, since)
        except ValueError as error:
            raise RefusalError("nonsense") from error
        return [(tick, command) for tick, commands in script.items() for command in commands]

    def _checked(self, move: Move, seats: list[int], since: int, now: float) -> list[Row]:
        """The rows of a move by these seats, which have played up to `since`."""
        if move["since"] != since:
            raise RefusalError("out-of-order")
        record, until, play = self._record_of(move["rows"], since), move["until"], self.match.play
        if any(command.seat not in seats for _, command in record):
            raise RefusalError("out-of-turn")
        if until <= (record[-1][0] if record else since):
            raise RefusalError("nonsense")
        rate = play.definition.rate
        if until - since > LONGEST_MOVE * rate or until - play.tick > (now + SLACK - self.shown_at) * rate:
            raise RefusalError("early")
        return list(rows_of(record, since))

    def _seat_bot(self, play: Playthrough[Any], seat: int, bots: Bots) -> None:
        if seat not in play.players:
            player = play.config["players"][seat]
            play.seat(seat, bots[self.stand_in if player == HUMAN else player])

    def _take_asides(self) -> list[Command]:
        held, self._asides = self._asides, {}
        return list(held.values())

    def _play(self, script: Script, goes_on: Callable[[], bool]) -> Generator[None, None, list[str]]:
        """Gives the kinds of event that came about."""
        play, kinds = self.match.play, []
        while not play.game.outcome and goes_on():
            kinds += [str(event["kind"]) for event in play.replay_tick(script)]
            yield
        return kinds

    def _show_from(self, earliest: float, since: int) -> None:
        play = self.match.play
        self.shown_at = max(self.shown_at, earliest) + (play.tick - since) / play.definition.rate
