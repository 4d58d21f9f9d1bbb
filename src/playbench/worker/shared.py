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
CUSHION = 0.3
"""Another's moves are shown this late, so that they stay smooth when they arrive unevenly."""
AWAKE = 0.4
"""Ticks are played for this long after a command, even at rest, so that a dragged slider keeps its pace."""
HURRY, RUSH, LEAP = 0.8, 2.5, 8.0
"""A page that is this far behind plays at twice the speed, at four times, or cuts to the present."""
LONGEST_MOVE, MOST_ROWS = 2.0, 200
"""What was played while the room could not be reached is sent in parts."""


class SharedGame(LiveGame):
    def __init__(
        self, definition: GameDefinition[Any], config: Plain, seat: int, letting_go: Sequence[str]
    ) -> None:
        """`seat` is -1 for a watcher. `letting_go` are the commands that release whatever a seat may hold."""
        super().__init__(Playthrough(definition, config))
        self._rate = definition.rate
        self._seat = seat
        self._letting_go = [Command(name, seat=seat) for name in letting_go]
        self._script: Script = {}
        self._horizon = 0
        """The room's record is known up to this tick."""
        self._present = 0
        self._told: dict[int, str] = {}
        """The room's digests, by tick."""
        self._doubted = -1
        self._connection = self._sent = self._sent_at = 0
        self._begin()

    def share(self, now: float, commands: Iterable[Stamped], link: Link) -> SharedFrame:
        astray = False
        for stretch in link["heard"]:
            astray |= not self._hear(stretch)
        if link["connection"] != self._connection:
            self._connection, self._sent = link["connection"], 0
        self._present = self._horizon - int(link["lead"] * self._rate)
        doubted = self._first_difference()
        if astray or doubted > self._doubted:
            self._doubted = self._doubted if astray else doubted
            self.play = Playthrough(self.play.definition, self.play.config)
            self._begin()
            self._leap_to(self._present if astray else max(self._present, doubted))
        elif self._present - self.play.tick > (LEAP * self._rate if self._clock else 0):
            self._leap_to(self._present)
        frame = self.advance(now, commands)
        doubted = self._first_difference()
        # The page's own last shot counts only once the room has it.
        if doubted >= 0 or self.play.tick not in self._told:
            frame["outcome"] = frame["result"] = None
        return {
            **frame,
            "move": self._next_move() if self._connection else None,
            "following": self.play.tick < self._horizon and self.play.game.awaits(self._seat),
            "disagrees": 0 <= doubted <= self._doubted,
        }

    def _begin(self) -> None:
        self._own = {0: self.play.digest()}
        self._led: list[list[int]] = []
        """The spans of ticks that this page has played for its seat."""
        self._cushion = self._awake = 0
        self._holding = False

    def _hear(self, stretch: Any) -> bool:
        """Says whether what the page has played so far agrees with it."""
        since, until, shortened = stretch["since"], stretch["until"], stretch["until"] < self._horizon
        script = script_of(self.play.definition, stretch["rows"], since)
        if since < self._horizon:
            self._script, self._told = {}, {}
        self._script |= script
        self._horizon = until
        if "digest" in stretch:
            self._told[stretch["digest"][0]] = stretch["digest"][1]
        told = [(tick, one) for tick, commands in script.items() if tick < self.play.tick for one in commands]
        return not shortened and told == self._recorded(since, until)

    def _recorded(self, since: int, until: int) -> list[tuple[int, Command]]:
        record, tick_of = self.play.record, itemgetter(0)
        return record[bisect_left(record, since, key=tick_of) : bisect_left(record, until, key=tick_of)]

    def _first_difference(self) -> int:
        """The first tick whose digest is not the room's, or -1."""
        reached = (tick for tick in self._told if tick <= self.play.tick or self.play.game.outcome)
        return min((tick for tick in reached if self._own.get(tick) != self._told[tick]), default=-1)

    def _leap_to(self, tick: int) -> None:
        while self.play.tick < tick and not self.play.game.outcome:
            self._follow()
        self._frames = Frames(self.play)

    def _tick(self, due: Sequence[Command]) -> Sequence[Plain]:
        play = self.play
        if play.tick < self._horizon:
            if self._cushion:
                self._cushion -= 1
                return ()
            behind = (self._present - play.tick) / self._rate
            ticks = min(self._horizon - play.tick, 4 if behind > RUSH else 2 if behind > HURRY else 1)
            return [event for _ in range(ticks) for event in self._follow()]
        if play.game.awaits(self._seat):
            return self._lead(due)
        if not self._anyone_awaited:
            return self._follow()
        self._cushion = int(CUSHION * self._rate)
        return ()

    def _follow(self) -> Sequence[Plain]:
        awaited = self._anyone_awaited
        events = self.play.replay_tick(self._script)
        if not awaited and (self._anyone_awaited or self.play.game.outcome):
            self._own[self.play.tick] = self.play.digest()
        # The seat's controls are as an earlier page left them.
        self._holding, self._awake = awaited and self.play.game.awaits(self._seat), 0
        return events

    def _lead(self, due: Sequence[Command]) -> Sequence[Plain]:
        play = self.play
        if self._holding:
            due, self._holding = [*self._letting_go, *due], False
        self._awake = int(AWAKE * self._rate) if due else max(0, self._awake - 1)
        if play.waiting and not self._awake:
            return ()
        if not self._led or self._led[-1][1] != play.tick:
            self._led.append([play.tick, play.tick])
        self._led[-1][1] += 1
        return play.step(command for command in due if command.seat == self._seat)

    @property
    def _anyone_awaited(self) -> bool:
        return any(map(self.play.game.awaits, range(self.play.game.seats)))

    def _next_move(self) -> Move | None:
        self._led = [span for span in self._led if span[1] > self._horizon]
        known = max(self._sent, self._horizon)
        if not (span := next((span for span in self._led if span[1] > known), None)):
            return None
        since = max(span[0], known)
        until = min(span[1], since + int(LONGEST_MOVE * self._rate))
        record = self._recorded(since, until)
        if len(record) > MOST_ROWS:
            until = max(since + 1, record[MOST_ROWS][0])
            record = self._recorded(since, until)
        pressing = any(command.name not in self.play.definition.held for _, command in record)
        settled = until < self.play.tick or not self.play.game.awaits(self._seat)
        if not (pressing or settled) and self._clock < self._sent_at + SEND_EVERY * self._rate:
            return None
        self._sent, self._sent_at = until, self._clock
        return {"since": since, "until": until, "rows": list(rows_of(record, since))}
