"""The pacing of a game in which all seats play a round at once, each in private.

The match stays at the round's first tick. Each page plays on a copy, and the room seals its moves. When all
are ready the room lays them over each other, and only then do they join the record that pages are sent.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from playbench.rooms.log.entries import MatchEntry, MatchStarted, MovesSealed, StandInSet
from playbench.rooms.match.match import Match
from playbench.rooms.match.pacing import Attendance, Bots
from playbench.rooms.match.timed import Record, Timed
from playbench.rooms.protocol import CommandBatch, Move, RefusalError, TurnState
from playbench.rules.game import Command, Player
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Script, rows_of, script_of

TOO_LATE = 6.5
"""Seconds at the end of a round's timer, in which a page that has yet to reconnect could not aim and fire."""


@dataclass
class Sealed:
    """What one page, or the AI for one seat, has played of this round."""

    until: int
    record: Record = field(default_factory=list)


class InVolleys(Timed):
    timer_choice = "roundTimer"
    options = MappingProxyType({"roundTimer": (20, 45, 90, 0)})
    """Seconds for a round, for each person at the most crowded device. 0 is no timer."""

    def __init__(self, match: Match, started: MatchStarted) -> None:
        super().__init__(match, started)
        self._bots: dict[int, Player] = {}
        """By seat. They only ever play on copies, which hold no person's sealed move."""
        self._open_round()

    def accept(self, move: Move, member: int, attendance: Attendance, now: float) -> MovesSealed:
        seats = [seat for seat in self.match.seats_of(member) if seat in self._awaited()]
        if not seats or self._ai_plays(seats[0], attendance) or move["since"] < self.match.play.tick:
            raise RefusalError("out-of-turn")
        rows = self._checked(move, seats, self._by_member[member].until, now)
        # The page's word will do: a seat that has not finished by the launch passes.
        ready = [seat for seat in seats if seat in move.get("ready", ())]
        return MovesSealed(now, "player", seats, move["since"], move["until"], rows, ready)

    def play_due(self, bots: Bots, attendance: Attendance, now: float) -> Generator[None, None, MovesSealed]:
        awaited, since = self._awaited(), self.match.play.tick
        if not (seats := [seat for seat in awaited if self._ai_plays(seat, attendance)]):
            return MovesSealed(now, "timer", awaited, since, since, [], awaited)
        twin = self._twin_for(seats, bots)
        while any(seat in twin.game.unready for seat in seats):
            twin.step()
            yield
        return MovesSealed(now, "ai", seats, since, twin.tick, list(rows_of(twin.record, since)), seats)

    def with_secrets(self, batch: CommandBatch, member: int) -> CommandBatch:
        batch, since = super().with_secrets(batch, member), self.match.play.tick
        if not member or not (sealed := self._by_member.get(member)):
            return batch
        rows = list(rows_of(sealed.record, since))
        return {**batch, "sealed": {"since": since, "until": sealed.until, "rows": rows}}

    def state(self, attendance: Attendance, now: float) -> TurnState:
        state = super().state(attendance, now)
        return {**state, "awaited": self._awaited(), "since": self.match.play.tick}

    def _open_round(self) -> None:
        play = self.match.play
        self._seats = [] if self.match.over else list(play.game.unready)
        self._by_member = {member: Sealed(play.tick) for member in self.match.members}
        self._by_ai: dict[int, Sealed] = {}
        """By seat. It counts in place of whatever the seat's person had played."""
        self._ready: set[int] = set()

    def _awaited(self) -> list[int]:
        return [seat for seat in self._seats if seat not in self._ready and seat not in self._by_ai]

    def _deadline(self, seat: int, attendance: Attendance) -> float:
        deadline = super()._deadline(seat, attendance)
        if not self._timer or any(self.match.members[one] in attendance.online for one in self._awaited()):
            return deadline
        return max(deadline - TOO_LATE, attendance.not_before)

    def _time_allowed(self) -> float:
        """People who share a device aim one after another."""
        people = Counter(filter(None, (self.match.members[seat] for seat in self._seats)))
        return self._timer * max(people.values(), default=1)

    def _set_stand_in(self, entry: StandInSet) -> None:
        if not entry.standing_in:
            for seat in self.match.seats_of(self.match.members[entry.seat]):
                self._by_ai.pop(seat, None)
        super()._set_stand_in(entry)

    def _apply_moves(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        if not isinstance(entry, MovesSealed):
            raise TypeError("An entry is of another pacing.")
        record, members = self._record_of(entry.rows, entry.since), self.match.members
        self._check(entry, record)
        if entry.by == "ai":
            for seat in entry.seats:
                self._by_ai[seat] = Sealed(entry.until, [row for row in record if row[1].seat == seat])
        elif entry.by == "timer":
            for member in {members[seat] for seat in entry.seats}:
                self._missed[member] += 1
            for seat in entry.seats:
                self._timeouts[seat] += 1
        else:
            member = members[entry.seats[0]]
            self._missed[member], self._by_member[member].until = 0, entry.until
            self._by_member[member].record += record
        if entry.by != "ai":
            self._ready.update(entry.ready)
        elif not self.match.skimming:
            yield from self._teach_bots(entry, bots)
        if not self._awaited():
            yield from self._launch(entry.at, now)

    def _check(self, entry: MovesSealed, record: Record) -> None:
        """No room writes such an entry, so it is damaged, or out of its place."""
        play = self.match.play
        seats = {*entry.ready, *(command.seat for _, command in record)}
        own = self._by_member[self.match.members[entry.seats[0]]]
        last_tick = play.tick + play.definition.longest * play.definition.rate
        follows = entry.since == (own.until if entry.by == "player" else play.tick)
        in_span = entry.since <= entry.until <= last_tick and all(tick < entry.until for tick, _ in record)
        if not (follows and in_span and seats <= set(entry.seats) <= set(self._awaited())):
            raise ValueError("An entry does not follow from those before it.")

    def _twin_for(self, seats: list[int], bots: Bots) -> Playthrough[Any]:
        twin = self.match.play.copy()
        for seat in seats:
            if seat in self._bots:
                twin.give_seat(seat, deepcopy(self._bots[seat]))
            self._seat_bot(twin, seat, bots)
        return twin

    def _teach_bots(self, entry: MovesSealed, bots: Bots) -> Iterator[None]:
        """They are shown their own moves, so that they learn alike in every process."""
        twin = self._twin_for(entry.seats, bots)
        script = script_of(twin.definition, entry.rows, entry.since)
        while twin.tick < entry.until and twin.game.unready:
            twin.replay_tick(script)
            yield None
        self._bots |= twin.players

    def _launch(self, at: float, now: float) -> Iterator[CommandBatch | None]:
        play, since = self.match.play, self.match.play.tick
        script, ends = self._overlaid()
        while play.game.unready and not self.match.over:
            late = [seat for seat in play.game.unready if ends[seat] <= play.tick]
            passes = [Command(self.pass_command, seat=seat) for seat in late]
            play.replay_tick({play.tick: [*script.get(play.tick, ()), *passes]})
            yield None
        self.shown_at = max(self.shown_at, at)
        yield {**self.match.commit(since, self.lead(now), with_digest=False), "unseen": True}
        since = play.tick
        yield from self._play({}, lambda: not play.game.unready)
        self._show_from(at, since)
        self._begin_turn(at)
        self._open_round()
        yield self.match.commit(since, self.lead(now), with_digest=True)

    def _overlaid(self) -> tuple[Script, dict[int, int]]:
        """All that was sealed, and the tick at which each seat's part of it ends."""
        script: Script = {self.match.play.tick: self._take_asides()}
        ends = {}
        for seat in self._seats:
            sealed = self._by_ai.get(seat) or self._by_member[self.match.members[seat]]
            ends[seat] = sealed.until
            for tick, command in sealed.record:
                if command.seat == seat:
                    script.setdefault(tick, []).append(command)
        return script, ends
