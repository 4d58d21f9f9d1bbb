"""What comes at its own time: bosses, golden enemies, the desk's events, and the night's growing temper."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DURATION, RATE, ticks
from playbench.rules.odd_arms.perks.perk import Twist
from playbench.rules.odd_arms.threats.spawner import Spawner
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng
from playbench.rules.tables import Table

MOST_BOSSES: Final = 3
BOSS_DISTANCE: Final = 9.0
GOLDEN_DISTANCE: Final = 11.0


@dataclass(frozen=True, kw_only=True)
class DeskEvent(Table):
    name: str
    beats: int = 1
    every: float = 1.0

    def beat(self, world: World, rng: Rng) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Timetable(Table):
    bosses: tuple[str, ...] = ()
    first_boss_at: float = 65.0
    last_boss_at: float = 145.0
    last_boss_toughness: float = 3.0
    friend_toughness: float = 1.0
    overtime_boss_every: float = 30.0
    goldens: tuple[str, ...] = ()
    first_golden_at: float = 40.0
    golden_every: float = 68.0
    golden_toughness: float = 4.0
    events: tuple[DeskEvent, ...] = ()
    first_event_at: float = 34.0
    event_every: float = 48.0
    hardening: float = 0.0
    """What enemies' health has gained at 180 s, on top of the usual. It grows with the square of the time."""
    temper: float = 45.0
    """In overtime, and after 180 s, bites grow by their own size in this many seconds, and health faster."""


class Schedule:
    def __init__(self, table: Timetable, twist: Twist, spawner: Spawner, rng: Rng) -> None:
        self.last: list[Enemy] = []
        """The bosses whose fall is the win."""
        self.late_from = ticks(DURATION)
        self.bite = twist.bite
        self._table = table
        self._twist = twist
        self._spawner = spawner
        self._rng = rng
        self._bosses = rng.shuffled(table.bosses)
        self._events = rng.shuffled(table.events)
        self._goldens = rng.shuffled(table.goldens)
        self._bosses_sent = self._events_sent = self._goldens_sent = 0
        self._next_boss = ticks(table.first_boss_at)
        self._next_event = ticks(table.first_event_at / twist.events)
        self._next_golden = ticks(table.first_golden_at / twist.goldens)
        self._beats: list[tuple[int, DeskEvent]] = []

    @property
    def beaten(self) -> bool:
        return len(self.last) > 0 and all(boss.hp <= 0 for boss in self.last)

    def begin_overtime(self, tick: int) -> None:
        self.late_from = min(self.late_from, tick)
        self._next_boss = tick + ticks(self._table.overtime_boss_every)

    def advance(self, world: World) -> None:
        tick = world.tick
        if self._bosses and tick == self._next_boss:
            self._send_bosses(world)
        if self._goldens and tick >= self._next_golden:
            self._send_golden(world)
        if self._events and tick >= self._next_event:
            self._announce(world)
        for due, event in self._beats:
            if due == tick:
                event.beat(world, self._rng)
        if self._bosses and tick % RATE == 0:
            self._harden(world)

    def _send_bosses(self, world: World) -> None:
        table = self._table
        if not self._bosses_sent:
            self._send_boss(world, 1.0)
            self._next_boss = ticks(table.last_boss_at)
        elif not self.last:
            self.last = [self._send_boss(world, table.last_boss_toughness)]
            self.last += [
                self._send_boss(world, table.friend_toughness) for _ in range(self._twist.last_bosses - 1)
            ]
        else:
            self._next_boss += ticks(table.overtime_boss_every)
            if len(world.horde.bosses) < MOST_BOSSES:
                self._send_boss(world, 1.0)

    def _send_boss(self, world: World, toughness: float) -> Enemy:
        name = self._bosses[self._bosses_sent % len(self._bosses)]
        self._bosses_sent += 1
        boss = self._spawner.send(name, world.hero, BOSS_DISTANCE, world.tick)
        boss.hp = boss.max_hp = boss.hp * toughness
        world.events.append({"kind": "boss", "id": name, "x": boss.x, "z": boss.z})
        return boss

    def _send_golden(self, world: World) -> None:
        self._next_golden += ticks(self._table.golden_every / self._twist.goldens)
        name = self._goldens[self._goldens_sent % len(self._goldens)]
        self._goldens_sent += 1
        enemy = self._spawner.send(name, world.hero, GOLDEN_DISTANCE, world.tick)
        enemy.hp = enemy.max_hp = enemy.hp * self._table.golden_toughness
        enemy.mark("golden")
        world.events.append({"kind": "golden"})

    def _announce(self, world: World) -> None:
        self._next_event += ticks(self._table.event_every / self._twist.events)
        event = self._events[self._events_sent % len(self._events)]
        self._events_sent += 1
        self._beats = [(world.tick + ticks(event.every * beat), event) for beat in range(event.beats)]
        world.events.append({"kind": "announce", "id": event.name})

    def _harden(self, world: World) -> None:
        night = min(1.0, world.tick / ticks(DURATION))
        temper = 1 + max(0, world.tick - self.late_from) / RATE / self._table.temper
        self.bite = self._twist.bite * temper
        world.horde.toughness = (
            self._twist.toughness * (1 + self._table.hardening * night * night) * temper * temper
        )
        world.horde.pace = self._twist.pace * min(2.0, (3 + temper) / 4)
        for boss in world.horde.bosses:
            if world.tick >= ticks(DURATION) and not boss.has("furious"):
                boss.mark("furious")
                world.events.append({"kind": "furious"})
