"""The pacing of a game in which one seat plays at a time, on its own page's clock."""

from collections.abc import Generator, Iterator
from typing import Any, ClassVar

from playbench.rooms.log.entries import MatchEntry, TicksPlayed
from playbench.rooms.match.pacing import Attendance, Bots
from playbench.rooms.match.timed import LONGEST_MOVE, Timed
from playbench.rooms.protocol import CommandBatch, Move, RefusalError
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Script, rows_of, script_of

BANKED = 60.0
"""Seconds of play that a page may send at once, after it was cut off."""
ASIDES_AFTER = 1.5
"""Seconds into what follows a move, which is further than its page plays before it hears from the room."""


class InTurns(Timed):
    turn_event: ClassVar[str]
    """The kind of event with which a turn begins."""

    def accept(self, move: Move, member: int, attendance: Attendance, now: float) -> TicksPlayed:
        [seat] = self._awaited()
        if member != self.match.members[seat] or self._ai_plays(seat, attendance):
            raise RefusalError("out-of-turn")
        return TicksPlayed(
            now, "player", move["until"], self._checked(move, [seat], self.match.play.tick, now)
        )

    def play_due(self, bots: Bots, attendance: Attendance, now: float) -> Generator[None, None, TicksPlayed]:
        [seat], since = self._awaited(), self.match.play.tick
        if not self._ai_plays(seat, attendance):
            return TicksPlayed(now, "timer", since + 1, [[0, seat, self.pass_command]])
        # On a copy, for it counts only once the store has taken it.
        twin = self.match.play.copy()
        self._seat_bot(twin, seat, bots)
        while _on_turn(twin) == [seat]:
            twin.step()
            yield
        return TicksPlayed(now, "ai", twin.tick, list(rows_of(twin.record, since)))

    def _awaited(self) -> list[int]:
        return _on_turn(self.match.play)

    def _apply_moves(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        if not isinstance(entry, TicksPlayed):
            raise TypeError("An entry is of another pacing.")
        play, [seat] = self.match.play, self._awaited()
        self._note_player(entry, seat, bots)
        since, script = play.tick, script_of(play.definition, entry.rows, play.tick)
        self._check(entry, script, seat)
        began = entry.at - BANKED if entry.by == "player" else entry.at
        events = yield from self._play(script, lambda: play.tick < entry.until and play.game.awaits(seat))
        self._show_from(began, since)
        # What follows, such as a shell's flight, needs no commands. The others need not wait for it.
        follows = not self._awaited() and not self.match.over
        if follows:
            yield self.match.commit(since, self.lead(now), with_digest=False)
            since = play.tick
            events += yield from self._play_on()
            self._show_from(entry.at if self.turn_event in events or self.match.over else began, since)
        if new_turn := self.turn_event in events:
            self._begin_turn(entry.at)
        yield self.match.commit(since, self.lead(now), with_digest=follows or new_turn or self.match.over)

    def _play_on(self) -> Generator[None, None, list[str]]:
        """Until a seat is awaited again."""
        play = self.match.play
        asides_at = play.tick + int(ASIDES_AFTER * play.definition.rate)
        events = yield from self._play({}, lambda: play.tick < asides_at and not self._awaited())
        script = {} if self._awaited() else {asides_at: self._take_asides()}
        return events + (yield from self._play(script, lambda: not self._awaited()))

    def _check(self, entry: TicksPlayed, script: Script, seat: int) -> None:
        """No room writes such an entry, so it is damaged, or out of its place."""
        play = self.match.play
        seats = {command.seat for commands in script.values() for command in commands}
        longest = LONGEST_MOVE if entry.by == "player" else play.definition.longest
        last_tick = play.tick + longest * play.definition.rate
        if seats - {seat} or not max(script, default=play.tick) < entry.until <= last_tick:
            raise ValueError("An entry does not follow from those before it.")

    def _note_player(self, entry: TicksPlayed, seat: int, bots: Bots) -> None:
        if entry.by != "ai":
            self.match.play.players.pop(seat, None)
            member = self.match.members[seat]
            self._missed[member] = self._missed[member] + 1 if entry.by == "timer" else 0
            self._timeouts[seat] += entry.by == "timer"
        elif not self.match.skimming:
            # It is shown its own turns, so that it learns from them.
            self._seat_bot(self.match.play, seat, bots)


def _on_turn(play: Playthrough[Any]) -> list[int]:
    """One seat, or none."""
    game = play.game
    return [] if game.outcome else list(filter(game.awaits, range(game.seats)))
