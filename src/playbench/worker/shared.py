"""A game whose record a room keeps. The page follows that record, and runs ahead of it on its own turn."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from playbench.rules.game import Command, GameDefinition, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Script, rows_of, script_of
from playbench.worker.frames import Frames
from playbench.worker.live import LiveGame
from playbench.worker.protocol import Link, Move, SharedFrame, Stamped

# All in seconds.
SEND_EVERY = 1 / 6
DRAFT_EVERY = 1.0
CUSHION = 0.3
"""Another's moves are shown this late, so that they stay smooth when they arrive unevenly."""
AWAKE = 0.4
"""Ticks are played for this long after a command, even at rest, so that a dragged slider keeps its pace."""
UNCONFIRMED = 0.75
"""How much of what follows its own move a page shows before the room has that move. It is more than a round
trip, so that play feels local, and less than a shot's wind-up, so that no shot is seen and then undone."""
HURRY, RUSH, LEAP = 0.8, 2.5, 8.0
"""A page that is this far behind plays at twice the speed, at four times, or cuts to the present."""
LONGEST_MOVE, MOST_ROWS = 2.0, 200
"""What was played while the room could not be reached is sent in parts."""

Record = list[tuple[int, Command]]


class SharedGame(LiveGame):
    def __init__(
        self, definition: GameDefinition[Any], config: Plain, seats: Sequence[int], releases: Sequence[str]
    ) -> None:
        """A watcher has no `seats`. `releases` are the commands that let go of whatever a seat may hold."""
        super().__init__(Playthrough(definition, config))
        self._rate = definition.rate
        self._seats = list(seats)
        self._releases = releases
        self._frames = Frames(self.play, seats)
        self._script: Script = {}
        self._horizon = 0
        """The room's record is known up to this tick."""
        self._present = 0
        self._room_digests: dict[int, str] = {}
        self._doubted = -1
        self._connection = self._sent = self._sent_at = 0
        self._begin()

    def share(self, now: float, commands: Iterable[Stamped], link: Link) -> SharedFrame:
        astray = False
        for batch in link["heard"]:
            astray |= not self._hear(batch)
        if link["connection"] != self._connection:
            self._connection, self._sent = link["connection"], 0
        self._present = self._tick_before(self._horizon, int(link["lead"] * self._rate))
        doubted = self._first_difference()
        if astray or doubted > self._doubted:
            self._doubted = self._doubted if astray else doubted
            self.play = Playthrough(self.play.definition, self.play.config)
            self._begin()
            self._leap_to(self._present if astray else max(self._present, doubted))
        elif self._behind > (LEAP * self._rate if self._clock else 0):
            self._leap_to(self._present)
        if draft := link.get("draft"):
            self._restore(draft)
        frame = self.advance(now, commands)
        doubted = self._first_difference()
        # The page's own last move counts only once the room has it.
        if doubted >= 0 or self.play.tick not in self._room_digests:
            frame["outcome"] = frame["result"] = None
        return {
            **frame,
            "move": self._next_move() if self._connection else None,
            "draft": self._next_draft(),
            "held": self._is_held,
            "following": self.play.tick < self._horizon and self._awaited in self._seats,
            "disagrees": 0 <= doubted <= self._doubted,
        }

    def _begin(self) -> None:
        self._digests = {0: self.play.digest()}
        self._led: list[list[int]] = []
        """The spans of ticks that this page has played, each with its seat."""
        self._cushion = self._awake = self._drafted = 0
        self._controls_held = False

    def _hear(self, batch: Any) -> bool:
        """Says whether what the page has played so far agrees with it."""
        since, until, shortened = batch["since"], batch["until"], batch["until"] < self._horizon
        script = script_of(self.play.definition, batch["rows"], since)
        if since < self._horizon:
            self._script, self._room_digests = {}, {}
        self._script |= script
        self._horizon = until
        if "digest" in batch:
            self._room_digests[batch["digest"][0]] = batch["digest"][1]
        return not shortened and agrees(self.play, script, since, until)

    def _restore(self, draft: Move) -> None:
        """Plays again what an earlier page could not send, if the room has gone no other way since."""
        if not draft["since"] <= self._horizon < draft["until"]:
            return
        self._leap_to(self._horizon)
        script = script_of(self.play.definition, draft["rows"], draft["since"])
        if not agrees(self.play, script, draft["since"], self._horizon):
            return
        while self.play.tick < draft["until"] and not self.play.outcome:
            if (seat := self._awaited) is not None:
                if seat not in self._seats:
                    break
                self._note_led_tick(seat)
            self._follow(script)
        self._frames = Frames(self.play, self._seats)

    def _tick_before(self, tick: int, shown: int) -> int:
        """The one that is on screen so many ticks earlier."""
        return tick - shown

    @property
    def _behind(self) -> int:
        """By how many ticks on screen."""
        return self._present - self.play.tick

    def _first_difference(self) -> int:
        """The first tick whose digest is not the room's, or -1."""
        told = self._room_digests
        reached = (tick for tick in told if tick <= self.play.tick or self.play.game.outcome)
        return min((tick for tick in reached if self._digests.get(tick) != told[tick]), default=-1)

    def _leap_to(self, tick: int) -> None:
        play, last = self.play, min(tick, self._horizon) - 1
        while play.tick < last and not play.game.outcome:
            play.replay_tick(self._script)
            if play.tick in self._room_digests:
                self._digests[play.tick] = play.digest()
        while play.tick < tick and not play.game.outcome:
            self._follow(self._script)
        self._frames = Frames(play, self._seats)

    def _tick(self, due: Sequence[Command]) -> Sequence[Plain]:
        play = self.play
        if play.tick < self._horizon:
            if self._cushion:
                self._cushion -= 1
                return ()
            behind = self._behind / self._rate
            ticks = min(self._horizon - play.tick, 4 if behind > RUSH else 2 if behind > HURRY else 1)
            return [event for _ in range(ticks) for event in self._follow(self._script)]
        if (seat := self._awaited) is None:
            return () if self._is_held else self._follow(self._script)
        if seat in self._seats:
            return self._lead(seat, due)
        self._cushion = int(CUSHION * self._rate)
        return ()

    def _follow(self, script: Script) -> Sequence[Plain]:
        awaited = self._awaited
        events = self.play.replay_tick(script)
        self._take_digest(awaited)
        # The seat's controls are as an earlier page left them.
        self._controls_held, self._awake = awaited in self._seats and awaited == self._awaited, 0
        return events

    def _lead(self, seat: int, due: Sequence[Command]) -> Sequence[Plain]:
        if (own := self._own(self.play, seat, due)) is None:
            return ()
        self._note_led_tick(seat)
        events = self.play.step(own)
        self._take_digest(seat)
        return events

    def _own(self, play: Playthrough[Any], seat: int, due: Sequence[Command]) -> list[Command] | None:
        """The seat's commands for the next tick, or None if the game is to rest."""
        if self._controls_held:
            due, self._controls_held = [*(Command(name, seat=seat) for name in self._releases), *due], False
        self._awake = int(AWAKE * self._rate) if due else max(0, self._awake - 1)
        if play.waiting and not self._awake:
            return None
        return [command for command in due if command.seat == seat]

    def _note_led_tick(self, seat: int) -> None:
        if not self._led or self._led[-1][1:] != [self.play.tick, seat]:
            self._led.append([self.play.tick, self.play.tick, seat])
        self._led[-1][1] += 1

    def _take_digest(self, awaited_before: int | None) -> None:
        """Where the room has taken one, or will: when a seat's turn begins, and at the end."""
        play = self.play
        if (
            play.tick in self._room_digests
            or play.game.outcome
            or self._awaited not in (awaited_before, None)
        ):
            self._digests[play.tick] = play.digest()

    @property
    def _awaited(self) -> int | None:
        return next(filter(self.play.game.awaits, range(self.play.game.seats)), None)

    @property
    def _is_ahead(self) -> bool:
        """Whether the page has played a move that the room has not confirmed."""
        return bool(self._led) and self._led[-1][1] > self._horizon

    @property
    def _is_held(self) -> bool:
        return self._is_ahead and self.play.tick >= self._led[-1][1] + UNCONFIRMED * self._rate

    def _next_move(self) -> Move | None:
        self._led = [span for span in self._led if span[1] > self._horizon]
        known = max(self._sent, self._horizon)
        if not (span := next((span for span in self._led if span[1] > known), None)):
            return None
        settled = not self.play.game.awaits(span[2])
        return self._part_to_send(self.play, max(span[0], known), span[1], settled)

    def _part_to_send(self, play: Playthrough[Any], since: int, until: int, settled: bool) -> Move | None:
        """As much as one move may hold, unless it can wait for more."""
        until = min(until, since + int(LONGEST_MOVE * self._rate))
        record = recorded(play, since, until)
        if len(record) > MOST_ROWS:
            until = max(since + 1, record[MOST_ROWS][0])
            record = recorded(play, since, until)
        urgent = settled or until < play.tick or self._has_press(record)
        if not urgent and self._clock < self._sent_at + SEND_EVERY * self._rate:
            return None
        self._sent, self._sent_at = until, self._clock
        return {"since": since, "until": until, "rows": list(rows_of(record, since))}

    def _next_draft(self) -> Move | None:
        """All that the room has not confirmed: after a press, or when it has grown by a second."""
        if not self._is_ahead:
            return None
        until = self._led[-1][1]
        if not self._is_worth_drafting(self.play, max(self._drafted, self._horizon), until):
            return None
        self._drafted = until
        rows = rows_of(recorded(self.play, self._horizon, until), self._horizon)
        return {"since": self._horizon, "until": until, "rows": list(rows)}

    def _is_worth_drafting(self, play: Playthrough[Any], since: int, until: int) -> bool:
        return until - since >= DRAFT_EVERY * self._rate or self._has_press(recorded(play, since, until))

    def _has_press(self, record: Record) -> bool:
        return any(command.name not in self.play.definition.held for _, command in record)


def recorded(play: Playthrough[Any], since: int, until: int) -> Record:
    record, tick_of = play.record, itemgetter(0)
    return record[bisect_left(record, since, key=tick_of) : bisect_left(record, until, key=tick_of)]


def agrees(play: Playthrough[Any], script: Script, since: int, until: int) -> bool:
    """Whether a script for those ticks is what was played in them, as far as they have been."""
    played = [(tick, one) for tick, commands in script.items() if tick < play.tick for one in commands]
    return played == recorded(play, since, until)
