"""A room's own timekeeper and the pages' own Python, joined by simulated lines on a simulated clock."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, cast

from msgspec import json

from playbench.netplay.game import RealTimeGame
from playbench.netplay.odd_arms import HeroPrediction
from playbench.netplay.protocol import LiveLink
from playbench.online.odd_arms import OddArmsOnline
from playbench.rooms.lobby import Lobby, Slot
from playbench.rooms.log.entries import MatchStarted
from playbench.rooms.match.real_time import InRealTime
from playbench.rooms.match.timekeeper import Timekeeper
from playbench.rooms.room import Room
from playbench.rooms.server.process.scheduler import BEAT
from playbench.rules.game import HUMAN, Command, Plain, Player
from playbench.rules.odd_arms import DEFINITION

FRAME = 1 / 60
GAME = OddArmsOnline()


class Line:
    """One way. It keeps messages in order, as TCP does."""

    def __init__(self, delay: float, jitter: float, rng: Random) -> None:
        """Each message takes `delay`, give or take half of `jitter`."""
        self.delay = delay
        self._jitter = jitter
        self._rng = rng
        self._under_way: deque[tuple[float, Any]] = deque()

    def send(self, message: object, now: float) -> None:
        self._under_way.append((now + self.delay + self._jitter * (self._rng.random() - 0.5), message))

    def arrivals(self, now: float) -> Iterable[Any]:
        while self._under_way and self._under_way[0][0] <= now:
            yield self._under_way.popleft()[1]


class SimulatedPage:
    def __init__(self, config: Plain, seat: int, up: Line, down: Line) -> None:
        self.game = RealTimeGame(DEFINITION, config, seat, HeroPrediction)
        self.seat, self.up, self.down = seat, up, down
        self.player: Player | None = None
        self.commands: list[Command] = []
        """For its next frame."""
        self.corrections: list[float] = []
        self._frames = self._asks_at = 0

    @property
    def prediction(self) -> HeroPrediction:
        return cast(HeroPrediction, self.game.prediction)

    def draw(self, now: float) -> None:
        link: LiveLink = {"heard": [*self.down.arrivals(now)], "connection": 1, "time": now, "away": False}
        commands, self.commands = self.commands, []
        self.game.hear([(0, name, x, y, self.seat) for name, x, y, _ in commands], link)
        self._frames += 1
        self.game.advance((self._frames + 0.5) * FRAME, link)
        self.corrections.append(self.prediction.correction)
        if self.game.outgoing:
            self.up.send(self.game.outgoing, now)
        if self.player and self.game.stream.play.tick and self._frames >= self._asks_at:
            self.commands += self.player.decide(self._view())
            self._asks_at = self._frames + self.player.interval

    def _view(self) -> Plain:
        """What is on the screen: the world as it has come, and one's own hero and its dangers ahead."""
        view: Any = self.game.stream.play.view(self.seat)
        if hero := self.prediction.hero:
            view["hero"] |= {"x": hero.x, "z": hero.z, "dash_ready": not hero.dash_wait}
        world = self.game.stream.play.game.world
        for warning in view["warnings"]:
            warning["seconds"] = max(0.0, warning["seconds"] - self.prediction.lead / DEFINITION.rate)
        harmful = (one for one in world.projectiles.shown(world.tick) if one.type.damage)
        for seen, projectile in zip(view["movers"], harmful, strict=True):
            seen["x"], seen["z"] = self.prediction.place_of(projectile, world.tick)
        return {**view, "offer": []} if self.prediction.is_choosing else cast(Plain, view)


class SimulatedRoom:
    def __init__(
        self, setup: Plain, seed: int, players: Sequence[str], round_trip: float, jitter: float
    ) -> None:
        """`jitter` is that of each way."""
        edition, rng = DEFINITION.newest_edition, Random(seed)
        config = {"edition": edition, "seed": seed, "setup": setup, "players": list(players)}
        slots = tuple(Slot({}, member=seat + 1) for seat in range(len(players)))
        lobby = Lobby(DEFINITION.name, edition, {}, slots, matches=1)
        self.now = 0.0
        self.room = Room(GAME, MatchStarted(0, lobby, config))
        self.pacing = cast(InRealTime, self.room.pacing)
        self.pages = [
            SimulatedPage(config, seat, Line(round_trip / 2, jitter, rng), Line(round_trip / 2, jitter, rng))
            for seat, player in enumerate(players)
            if player == HUMAN
        ]
        self.bytes_to_a_page = 0
        self._save()
        self._timekeeper = Timekeeper(self.pacing, GAME.bots, 0)
        self._beats_at = rng.random() * BEAT

    def frame(self) -> None:
        """One of each page's. The server looks at its sockets and its clock four times in it."""
        for _ in range(4):
            self.now += FRAME / 4
            for page in self.pages:
                for given in page.up.arrivals(self.now):
                    self._timekeeper.take(page.seat, given, self.now)
            if self.now >= self._beats_at:
                self._beats_at += BEAT
                self._broadcast(self._timekeeper.beat(self.now))
        if self.room.running and self.pacing.due(self.room.attendance((), 0, "keeper")) <= self.now:
            self._save()
        for page in self.pages:
            page.draw(self.now)

    def _save(self) -> None:
        entry = self.pacing.saving("keeper", self.now)
        for batch in self.room.apply(entry, 0, self.now):
            self._broadcast(batch)

    def _broadcast(self, batch: object) -> None:
        if batch:
            self.bytes_to_a_page += len(json.encode(batch))
            for page in self.pages:
                page.down.send(batch, self.now)
