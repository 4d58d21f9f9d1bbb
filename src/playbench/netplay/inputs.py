"""A player's commands on their way to the room: when they are sent, and the tick that they ask for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import floor, inf
from typing import Any

from playbench.netplay.protocol import Outgoing
from playbench.rules.game import Command, GameDefinition
from playbench.token_bucket import Pace, TokenBucket

PACE = Pace(12, 20)
"""Of messages. It is within a room's limit, and only a stick that keeps moving ever waits for it."""
KEPT_FOR_PRESSES = 6
MOST_COMMANDS = 8
"""In one message, as the room allows."""
HEARTBEAT = 0.25
"""Seconds. It shows that the page is there, and measures the line."""
SAMPLES = 32


class ArrivalEstimate:
    """The tick that the room's clock will show when a message arrives, unless it is unusually slow."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._offsets: list[float] = []

    def note(self, sent: int, arrived: int) -> None:
        self._offsets = [*self._offsets[1 - SAMPLES :], arrived - sent * self._rate / 1000]

    def forget(self) -> None:
        self._offsets = []

    def at(self, time: float) -> int | None:
        if not self._offsets:
            return None
        return floor(time * self._rate + sorted(self._offsets)[len(self._offsets) * 9 // 10])


@dataclass
class Sent:
    sent: int
    tick: int
    commands: list[Command]
    has_arrived: bool = False


class Inputs:
    def __init__(self, definition: GameDefinition[Any], seat: int) -> None:
        self.arrival = ArrivalEstimate(definition.rate)
        self._seat = seat
        self._held = {name: Command(name, seat=seat) for name in definition.held}
        """The latest of each."""
        self._changed = list(self._held)
        self._presses: list[Command] = []
        self._unplayed: list[Sent] = []
        self._bucket = TokenBucket(PACE)
        self._sent_at = -inf
        self._is_away = self._is_counting_down = False

    def give(self, commands: Iterable[Command]) -> None:
        for command in commands:
            if command.name not in self._held:
                self._presses.append(command)
            else:
                self._held[command.name] = command
                self._changed = [*dict.fromkeys([*self._changed, command.name])]

    def hear(self, batch: Any) -> None:
        is_counting_down = "startsIn" in batch
        if "awaited" in batch or (is_counting_down and not self._is_counting_down):
            # The room's clock starts anew, and perhaps in another process.
            self.arrival.forget()
            self._changed = list(self._held)
        self._is_counting_down = is_counting_down
        if self._seat in batch.get("standIns", ()):
            self._changed = list(self._held)
        for seat, sent, arrived in batch.get("acks", ()):
            if seat == self._seat:
                self._acknowledge(sent, batch["since"])
                if "awaited" not in batch:
                    self.arrival.note(sent, arrived)
        if "awaited" in batch:
            self._unplayed = []
        self._unplayed = [one for one in self._unplayed if not one.has_arrived or one.tick >= batch["until"]]

    def start_again(self) -> None:
        """What was on its way may be lost, and a press that has waited would come as a surprise."""
        self._changed, self._presses, self._unplayed = list(self._held), [], []

    def send(self, tick: int, time: float, away: bool) -> Outgoing | None:
        away = away and not self._presses
        is_news, self._is_away = away != self._is_away, away
        if away:
            self.start_again()
        is_urgent = is_news or self._presses or time >= self._sent_at + HEARTBEAT
        has_change = self._changed and not away and self._bucket.allows(time, 1 + KEPT_FOR_PRESSES)
        if not ((is_urgent or has_change) and self._bucket.take(time)):
            return None
        commands = [] if away else [*(self._held[name] for name in self._changed), *self._presses]
        one = Sent(round(time * 1000), tick, commands[:MOST_COMMANDS])
        self._sent_at = time
        if commands:
            self._unplayed.append(one)
            self._changed, self._presses = [], commands[MOST_COMMANDS:]
        plain = [(name, x, y) for name, x, y, _ in one.commands]
        return {"sent": one.sent, "tick": tick, "commands": plain, "away": away}

    def expected(self, horizon: int) -> Iterator[tuple[int, list[Command]]]:
        """Those that are not in the record yet, with the ticks that they are likely to get."""
        return ((max(one.tick, horizon), one.commands) for one in self._unplayed)

    def _acknowledge(self, sent: int, earliest: int) -> None:
        for one in self._unplayed:
            if one.sent <= sent and not one.has_arrived:
                one.tick, one.has_arrived = max(one.tick, earliest), True
