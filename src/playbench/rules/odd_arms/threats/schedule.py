"""What comes at its own time: bosses, golden enemies, the desk's events, and the night's growing temper.

Each of the first three takes the standing heroes in turn.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.arena.work import LOOK
from playbench.rules.odd_arms.perks.perk import Twist
from playbench.rules.odd_arms.threats.desk_events import DeskEvent
from playbench.rules.odd_arms.threats.spawner import Spawner
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng
from playbench.rules.tables import Table

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Timetable(Table):
    bosses: tuple[str, ...]
    first_boss_at: float
    last_boss_at: float
    last_boss_toughness: float
    friend_toughness: float
    """Of the other bosses that a twist sends with the last."""
    boss_distance: float

    rest_after_win: float
    """A page plays no tick while a won run rests. A program that plays on regardless is ended after this."""
    overtime_safety: float
    overtime_boss_every: float
    most_bosses: int

    goldens: tuple[str, ...]
    first_golden_at: float
    golden_every: float
    golden_toughness: float
    golden_distance: float

    events: tuple[DeskEvent, ...]
    first_event_at: float
    event_every: float

    hardening: float
    """What enemies' health has gained as time runs out, on top of the usual. It grows with time squared."""
    temper: float
    """In overtime, or once time is out, bites grow by their own size in so many seconds. Health is faster."""
    pace_lag: float
    """Speed grows 1 + this many times slower than bites do."""
    fastest_pace: float


class Rota(Generic[T]):
    """Things that come round and round, in an order that the seed picks."""

    def __init__(self, things: tuple[T, ...], next_at: int, rng: Rng) -> None:
        self.order = rng.shuffled(things)
        self.next_at = next_at
        self.sent = 0
        self._things = things

    def reshuffle(self, rng: Rng) -> None:
        self.order = rng.reshuffled(self._things, self.order[: self.sent])

    def take(self) -> T:
        self.sent += 1
        return self.order[(self.sent - 1) % len(self.order)]


class Schedule:
    def __init__(
        self, table: Timetable, twist: Twist, boss_hp: float, spawner: Spawner, world: World, rng: Rng
    ) -> None:
        self.rng = rng
        self.bosses = Rota(table.bosses, ticks(table.first_boss_at), rng)
        self.events = Rota(table.events, ticks(table.first_event_at / twist.events), rng)
        self.goldens = Rota(table.goldens, ticks(table.first_golden_at / twist.goldens), rng)
        self.beats: list[tuple[int, DeskEvent]] = []
        self.last_bosses: list[Enemy] = []
        """Their fall is the win."""
        self.late_from = self._duration = ticks(world.arena.duration)
        self.bite = twist.bite
        self._table = table
        self._twist = twist
        self._boss_hp = boss_hp
        self._spawner = spawner
        self._world = world

    @property
    def beaten(self) -> bool:
        return len(self.last_bosses) > 0 and all(boss.hp <= 0 for boss in self.last_bosses)

    def reshuffle(self) -> None:
        """All that has not come yet."""
        self.bosses.reshuffle(self.rng)
        self.events.reshuffle(self.rng)
        self.goldens.reshuffle(self.rng)

    def begin_overtime(self, tick: int) -> None:
        self.late_from = min(self.late_from, tick)
        self.bosses.next_at = tick + ticks(self._table.overtime_boss_every)

    def update(self, tick: int) -> None:
        if self.bosses.order and tick == self.bosses.next_at:
            self._send_bosses()
        if self.goldens.order and tick >= self.goldens.next_at:
            self._send_golden()
        if self.events.order and tick >= self.events.next_at:
            self._announce(tick)
        for place, (due, event) in enumerate(self.beats):
            if due == tick:
                event.beat(self._world, self._world.hero_on_turn(self.events.sent - 1 + place), self.rng)
        if self.bosses.order and tick % RATE == 0:
            self._harden(tick)

    def _send_bosses(self) -> None:
        table = self._table
        if not self.bosses.sent:
            self._send_boss(1.0)
            self.bosses.next_at = ticks(table.last_boss_at)
        elif not self.last_bosses:
            self.last_bosses = [self._send_boss(table.last_boss_toughness)]
            for _ in range(self._twist.last_bosses - 1):
                self.last_bosses.append(self._send_boss(table.friend_toughness))
        else:
            self.bosses.next_at += ticks(table.overtime_boss_every)
            if len(self._world.horde.bosses) < table.most_bosses:
                self._send_boss(1.0)

    def _send_boss(self, toughness: float) -> Enemy:
        self._world.work.spend(LOOK * len(self._world.horde.bosses), "bosses")
        boss = self._send(self.bosses, self._table.boss_distance, toughness * self._boss_hp)
        self._world.events.append({"kind": "boss", "id": boss.type.name, "x": boss.x, "z": boss.z})
        return boss

    def _send_golden(self) -> None:
        table = self._table
        self.goldens.next_at += ticks(table.golden_every / self._twist.goldens)
        self._send(self.goldens, table.golden_distance, table.golden_toughness).mark("golden")
        self._world.events.append({"kind": "golden"})

    def _send(self, rota: Rota[str], distance: float, toughness: float) -> Enemy:
        hero = self._world.hero_on_turn(rota.sent)
        enemy = self._spawner.send(rota.take(), hero, distance, self._world.tick / RATE)
        enemy.hp = enemy.max_hp = enemy.hp * toughness
        return enemy

    def _announce(self, tick: int) -> None:
        self.events.next_at += ticks(self._table.event_every / self._twist.events)
        event = self.events.take()
        self.beats = [(tick + ticks(event.every * beat), event) for beat in range(event.beats)]
        self._world.events.append({"kind": "announce", "id": event.name})

    def _harden(self, tick: int) -> None:
        table, twist, horde = self._table, self._twist, self._world.horde
        night = min(1.0, tick / self._duration)
        temper = 1 + max(0, tick - self.late_from) / RATE / table.temper
        self.bite = twist.bite * temper
        horde.toughness = twist.toughness * (1 + table.hardening * night * night) * temper * temper
        horde.pace = twist.pace * min(table.fastest_pace, (table.pace_lag + temper) / (table.pace_lag + 1))
        for boss in horde.bosses:
            if tick >= self._duration and not boss.has("furious"):
                boss.mark("furious")
                self._world.events.append({"kind": "furious"})
