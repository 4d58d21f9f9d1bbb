"""Runs a real-time match's clock: it gives each input its tick, and never waits for a page that is slow."""

from collections import defaultdict
from math import floor, inf
from typing import Any

from playbench.rooms.match.pacing import Bots
from playbench.rooms.match.real_time import InRealTime
from playbench.rooms.protocol import Ack, CommandBatch, Input, RefusalError
from playbench.rules.game import HUMAN, Command, GameDefinition
from playbench.rules.replay import exact

MOST_COMMANDS = 8
"""In one input."""

# The rest are in seconds.
SILENCE = 3.0
"""After which a bot plays a person's seat."""
COUNTDOWN = 3.0
TIME_TO_LOAD, TIME_TO_RETURN = 15.0, 6.0
"""The longest that the countdown waits for every page: at the start, and after the clock has stopped."""
MOST_AHEAD = 0.25
"""Of the clock, for the tick that an input asks for."""
MOST_BEHIND = 1.0
"""A clock that has fallen further behind is not caught up with. The match goes on after a countdown."""
RESTING_BEAT = 0.1
"""Between two batches while no ticks are played."""


def commands_of(definition: GameDefinition[Any], seat: int, given: Input) -> list[Command]:
    """Raises RefusalError for any that make no sense."""
    if len(given["commands"]) > MOST_COMMANDS or not 0 <= given["sent"] < 2**40:
        raise RefusalError("nonsense")
    try:
        return [exact(definition, Command(name, x, y, seat)) for name, x, y in given["commands"]]
    except ValueError as error:
        raise RefusalError("nonsense") from error


class Timekeeper:
    def __init__(self, pacing: InRealTime, bots: Bots, now: float) -> None:
        self.pacing = pacing
        self._play = play = pacing.match.play
        self._rate = play.definition.rate
        self._stand_in = bots[pacing.stand_in]
        players = play.config["players"]
        self._heard_at = {seat: -inf for seat, player in enumerate(players) if player == HUMAN}
        """By person's seat."""
        self._away: set[int] = set()
        self._due: dict[int, list[Command]] = defaultdict(list)
        self._latest: dict[int, int] = defaultdict(int)
        """The tick of each seat's last command, so that none overtakes another."""
        self._acks: dict[int, Ack] = {}
        self._told_at = -inf
        self._tick_zero: float | None = None
        """When the match would have begun if it had never stopped. None while the pages are waited for."""
        self._stopped_at = now
        for seat, player in enumerate(players):
            if player != HUMAN:
                play.seat(seat, bots[player])

    def take(self, seat: int, given: Input, now: float) -> None:
        """An input gets the tick that it asks for or, if that has been played, the next."""
        commands = commands_of(self._play.definition, seat, given)
        self._heard_at[seat] = now
        if given.get("away"):
            self._away.add(seat)
            return
        self._away.discard(seat)
        arrived = self._tick_at(now)
        if commands:
            furthest = max(arrived, self._play.tick) + int(MOST_AHEAD * self._rate)
            self._latest[seat] = tick = max(min(given["tick"], furthest), self._play.tick, self._latest[seat])
            self._due[tick] += commands
        self._acks[seat] = (seat, given["sent"], arrived)

    def beat(self, now: float) -> CommandBatch | None:
        """Plays the ticks that have ended, and gives what the pages are to be told."""
        play, since = self._play, self._play.tick
        if play.game.outcome:
            return None
        self._stop_or_start(now)
        until = min(self._tick_at(now), self.pacing.furthest)
        if until <= since and now < self._told_at + RESTING_BEAT:
            return None
        stand_ins = self._seat_stand_ins(now)
        while play.tick < until and not play.game.outcome:
            play.step(self._due.pop(play.tick, ()))
        batch, self._told_at = self.pacing.commit(since), now
        if self._acks:
            batch["acks"], self._acks = list(self._acks.values()), {}
        if stand_ins:
            batch["standIns"] = stand_ins
        if self._tick_zero is None:
            batch["awaited"] = self._awaited()
        elif (starts_in := self._tick_zero + since / self._rate - now) > 0:
            batch["startsIn"] = round(starts_in, 3)
        return batch

    def _stop_or_start(self, now: float) -> None:
        play = self._play
        if self._tick_at(now) > play.tick + MOST_BEHIND * self._rate:
            self._tick_zero, self._stopped_at = None, now
        if self._tick_zero is None and play.tick < self.pacing.furthest:
            patience = TIME_TO_RETURN if play.tick else TIME_TO_LOAD
            if not self._awaited() or now >= self._stopped_at + patience:
                self._tick_zero, self._acks = now + COUNTDOWN - play.tick / self._rate, {}

    def _tick_at(self, now: float) -> int:
        return self._play.tick if self._tick_zero is None else floor((now - self._tick_zero) * self._rate)

    def _awaited(self) -> list[int]:
        unheard = (seat for seat, heard_at in self._heard_at.items() if heard_at < self._stopped_at)
        return [seat for seat in unheard if seat not in self._away]

    def _seat_stand_ins(self, now: float) -> list[int]:
        absent = []
        for seat, heard_at in self._heard_at.items():
            if seat in self._away or now >= heard_at + SILENCE:
                absent.append(seat)
                if seat not in self._play.players:
                    self._play.seat(seat, self._stand_in)
            else:
                self._play.players.pop(seat, None)
        return absent
