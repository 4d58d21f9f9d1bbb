"""How a hero walks, dashes and gets hurt."""

from copy import copy
from dataclasses import dataclass
from math import inf

from playbench.rules.odd_arms.arena.bounds import Arena
from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.protocol.events import Event, OwnEvent
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.tables import Table, within
from playbench.rules.trig import atan2, cos, length, sin


@dataclass(frozen=True, kw_only=True)
class HeroStats(Table):
    name: str
    hp: int
    speed: float
    magnet: float = 1.0
    dash_cooldown: float
    dash_damage: int


@dataclass(frozen=True, kw_only=True)
class Body(Table):
    """What all heroes have in common."""

    radius: float
    graze: float
    """A shot must come this near their centre."""
    safe_after_hit: float
    turn_memory: int = within(1)
    """The ticks over which their turning is averaged."""
    sharpest_bend: float
    """A cosine. A sharper turn is a fresh start."""


@dataclass(frozen=True, kw_only=True)
class Dash(Table):
    speed: float
    seconds: float
    safe_for: float
    radius: float
    knockback: float


class Hero:
    def __init__(
        self, seat: int, stats: HeroStats, body: Body, dash: Dash, arena: Arena, events: list[Event]
    ) -> None:
        self.seat = seat
        self.stats = stats
        self.body = body
        self.triggers = Triggers()
        self.hp = self.max_hp = stats.hp
        self.speed = stats.speed
        self.x = self.z = 0.0
        self.heading = self.dash_heading = (0.0, 1.0)
        self.pace = 0.0
        """How far the stick is pushed, from 0 to 1."""
        self.footing = 1.0
        """The share of their speed that the ground leaves a walking hero, or their fall a crawling one."""
        self.turning = 0.0
        """About how many radians a second they have lately turned."""
        self.down = False
        """In a party, from their fall until a friend has wound them up."""
        self.dashing = False
        self.dashes = 0
        self.still_for = self.unhurt_for = 0
        # These three count ticks down to zero.
        self.dash_wait = self.dash_left = self.safe_for = 0
        self.threat = 0
        """The worst damage that has reached them on this tick. Only that lands."""
        self.nearest: Enemy | None = None
        self.nearest_gap = inf
        self._dash = dash
        self._arena = arena
        self._events = events

    @property
    def facing(self) -> float:
        return atan2(*(self.dash_heading if self.dashing else self.heading))

    def twin(self) -> "Hero":
        """One to move ahead of the run. Nothing hears of what it does."""
        twin = copy(self)
        twin.triggers, twin._events = Triggers(), []
        return twin

    def report(self, event: OwnEvent) -> None:
        if self.seat:
            event["seat"] = self.seat
        self._events.append(event)

    def spot_after(self, seconds: float) -> tuple[float, float]:
        """Where they will be if they walk on as they are, round the same bend."""
        bend = self.turning * seconds / 2
        way = self.speed * self.pace * self.footing * seconds * (sin(bend) / bend if bend else 1.0)
        angle = atan2(*self.heading) + bend
        return self._arena.in_reach(self.x + sin(angle) * way, self.z + cos(angle) * way)

    def shift(self, dx: float, dz: float) -> None:
        self.x, self.z = self._arena.in_reach(self.x + dx, self.z + dz)

    def steer(self, x: float, z: float) -> None:
        push = length(x, z)
        if push:
            was_x, was_z = self.heading
            if self.pace and x * was_x + z * was_z > self.body.sharpest_bend * push:
                self.turning += (x * was_z - z * was_x) / push / self.body.turn_memory / DT
            else:
                self.turning = 0.0
            self.heading, self.pace = (x / push, z / push), min(push, 1.0)
        else:
            self.pace = 0.0

    def dash(self) -> None:
        if self.dash_wait or self.down:
            return
        self.dashes += 1
        self.dash_wait = ticks(self.stats.dash_cooldown)
        self.protect(self._dash.safe_for)
        self.dash_left = ticks(self._dash.seconds)
        self.dash_heading = self.heading
        self.report({"kind": "dash"})
        self.triggers.fire("dash", self.x, self.z)

    def move(self) -> None:
        self.dashing = self.dash_left > 0
        x, z = self.dash_heading if self.dashing else self.heading
        stride = self.speed * (self._dash.speed if self.dashing else self.pace * self.footing) * DT
        self.shift(x * stride, z * stride)
        if self.dashing:
            self.dash_left -= 1
            self.triggers.fire("dashing" if self.dash_left else "dash-end", self.x, self.z)
        self.still_for = 0 if stride else self.still_for + 1
        self.unhurt_for += 1
        self.turning -= self.turning / self.body.turn_memory
        if self.dash_wait:
            self.dash_wait -= 1
        if self.safe_for:
            self.safe_for -= 1

    def fall(self, crawl_share: float) -> None:
        self.down, self.footing = True, crawl_share
        self.dashing, self.dash_left, self.safe_for = False, 0, 0
        self.nearest, self.nearest_gap = None, inf
        self.report({"kind": "down"})

    def rise(self, hp: int, safety: float) -> None:
        """Their perks do not answer what happened while they were down."""
        self.down, self.footing, self.hp = False, 1.0, hp
        self.triggers.waiting = []
        self.protect(safety)

    def protect(self, seconds: float) -> None:
        self.safe_for = max(self.safe_for, ticks(seconds))

    def threaten(self, damage: int) -> None:
        if damage > self.threat:
            self.threat = damage

    def hurt(self, damage: int) -> None:
        self.hp = max(0, self.hp - damage)
        self.safe_for = ticks(self.body.safe_after_hit)
        self.unhurt_for = 0
        self.report({"kind": "hurt", "damage": damage})

    def heal(self, hp: int, quietly: bool = False) -> None:
        if gained := min(hp, self.max_hp - self.hp):
            self.hp += gained
            if not quietly:
                self.report({"kind": "heal", "hp": gained})
