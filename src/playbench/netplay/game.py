"""A real-time match on a page. The world is the room's, a little late, and one's own seat is drawn ahead."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol, TypeAlias

from playbench.netplay.inputs import Inputs
from playbench.netplay.protocol import CatchingUp, LiveFrame, LiveLink, Outgoing
from playbench.netplay.stream import Stream
from playbench.rules.game import Command, GameDefinition, Plain
from playbench.rules.replay import exact
from playbench.worker.frames import Frames
from playbench.worker.live import tick_at
from playbench.worker.protocol import Frame, Stamped

MOST_AHEAD = 0.75
"""Seconds. On a slower line, or with none, a seat is drawn no further ahead of the world."""
SLACK = 2
"""Ticks by which it may be further ahead than the line needs, so that it is not adjusted all the time."""


class Prediction(Protocol):
    """A game's way to show one seat after commands that the room has not played yet."""

    def update(self, game: Any, ahead: Sequence[Sequence[Command]], drawn: int, elapsed: int) -> None:
        """`ahead` has each coming tick's commands. The last frame was drawn after `drawn` of them."""

    def draw(self, frame: Frame) -> None:
        """Changes the frame."""


PredictionMaker: TypeAlias = Callable[[int], Prediction]
"""Takes the seat."""


class RealTimeGame:
    def __init__(
        self, definition: GameDefinition[Any], config: Plain, seat: int, predict: PredictionMaker
    ) -> None:
        """`seat` is -1 for a watcher."""
        self.stream = Stream(definition, config)
        self.prediction = predict(seat)
        self.outgoing: Outgoing | None = None
        self._definition = definition
        self._seat = seat
        self._predict = predict
        self._inputs = Inputs(definition, seat)
        self._frames = Frames(self.stream.play)
        self._clock = self._connection = 0
        self._own_tick = 0
        """The page's own seat is drawn as it will be at this tick."""
        self._slowed_at = 0

    def frame(self, now: float, commands: Iterable[Stamped], link: LiveLink) -> LiveFrame | CatchingUp:
        progress = self.hear(commands, link)
        if progress < 1:
            return {"progress": progress}
        frame = self._frames.next(self.advance(now, link), self._clock)
        if self._seat >= 0:
            self.prediction.draw(frame)
        if not self.stream.result_stands:
            frame["outcome"] = frame["result"] = None
        return {**frame, "outgoing": self.outgoing, "disagrees": self.stream.disagrees}

    def hear(self, commands: Iterable[Stamped], link: LiveLink) -> float:
        """Says how far the page has caught up. `advance` follows once that is 1."""
        given = (exact(self._definition, Command(*stamped[1:])) for stamped in commands)
        self._inputs.give(command for command in given if command.seat == self._seat)
        if link["connection"] != self._connection or not link["connection"]:
            self._connection = link["connection"]
            self._inputs.start_again()
        for batch in link["heard"]:
            self.stream.hear(batch)
            self._inputs.hear(batch)
        progress = self.stream.catch_up()
        if progress == 1:
            self._inputs.start_again()
            self._frames, self.prediction = Frames(self.stream.play), self._predict(self._seat)
            self._own_tick = self.stream.play.tick
        return 1 if progress is None else progress

    def advance(self, now: float, link: LiveLink) -> Sequence[Plain]:
        elapsed = max(0, tick_at(now, self._definition.rate) - self._clock)
        self._clock += elapsed
        events = self.stream.advance(elapsed)
        self.outgoing = None
        if self._seat < 0:
            return events
        play, drawn = self.stream.play, self._own_tick
        self._own_tick = self._next_own_tick(elapsed, link)
        if self._connection and not play.game.outcome:
            # It acts in the last tick that this frame shows, so that the very next picture answers.
            tick = self._own_tick - (self._own_tick > drawn)
            self.outgoing = self._inputs.send(tick, link["time"], link["away"])
        self.prediction.update(play.game, self._commands_ahead(), drawn - play.tick, elapsed)
        return events

    def _next_own_tick(self, elapsed: int, link: LiveLink) -> int:
        """It follows the tick at which a command would arrive, at twice the pace or at five sixths."""
        play, tick = self.stream.play, self._own_tick
        arrival = self._inputs.arrival.at(link["time"])
        if arrival is None or play.game.outcome or play.game.resting:
            return max(tick, play.tick)
        lag = arrival + 1 - (tick + elapsed)
        if lag >= 0:
            tick += elapsed + min(lag, elapsed)
        elif lag < -3 * SLACK:
            tick += max(0, elapsed + lag)
        elif lag < -SLACK and elapsed and self._clock >= self._slowed_at + 6:
            tick, self._slowed_at = tick + elapsed - 1, self._clock
        else:
            tick += elapsed
        return max(play.tick, min(tick, play.tick + int(MOST_AHEAD * self._definition.rate)))

    def _commands_ahead(self) -> list[list[Command]]:
        stream, since = self.stream, self.stream.play.tick
        ahead = [
            [command for command in stream.script.get(tick, ()) if command.seat == self._seat]
            for tick in range(since, self._own_tick)
        ]
        for tick, commands in self._inputs.expected(stream.horizon):
            if tick < self._own_tick:
                ahead[tick - since] += commands
        return ahead
