"""The ten heroes, and how one walks, dashes and gets hurt."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import DT, by_name, in_arena, ticks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.tables import Table
from playbench.rules.trig import atan2, cos, length, sin


@dataclass(frozen=True, kw_only=True)
class HeroStats(Table):
    name: str
    hp: int
    speed: float
    magnet: float = 1.0
    dash_cooldown: float = 2.4
    dash_damage: int = 90


HEROES = by_name(
    HeroStats(name="cat", hp=100, speed=6.8, magnet=1.35),
    HeroStats(name="frog", hp=130, speed=6.8, dash_damage=135),
    HeroStats(name="shroom", hp=90, speed=7.6, dash_cooldown=1.8),
    HeroStats(name="capybara", hp=160, speed=5.8, magnet=1.15, dash_cooldown=3.0, dash_damage=110),
    HeroStats(name="ramen", hp=105, speed=7.2, dash_cooldown=2.2, dash_damage=120),
    HeroStats(name="penguin", hp=80, speed=7.1, dash_cooldown=1.5, dash_damage=75),
    HeroStats(name="axolotl", hp=85, speed=7.3, magnet=1.6, dash_damage=75),
    HeroStats(name="avocado", hp=120, speed=6.4, dash_cooldown=2.1, dash_damage=130),
    HeroStats(name="robot", hp=115, speed=6.2, dash_cooldown=2.8, dash_damage=165),
    HeroStats(name="snail", hp=190, speed=5.2, magnet=1.2, dash_cooldown=3.2, dash_damage=120),
)

HERO_RADIUS = 0.6
SAFE_AFTER_HIT = 0.85
TURN_MEMORY = 60
"""The ticks over which the hero's turning is averaged."""
SHARPEST_BEND = 0.6
"""A cosine. A sharper turn is a fresh start."""


@dataclass(frozen=True, kw_only=True)
class Dash(Table):
    speed: float = 3.7
    seconds: float = 0.2
    safe_for: float = 0.45
    radius: float = 2.0
    knockback: float = 3.0


class Hero:
    def __init__(self, stats: HeroStats, dash: Dash, triggers: Triggers, events: list[Event]) -> None:
        self.stats = stats
        self._dash = dash
        self.hp = self.max_hp = stats.hp
        self.speed = stats.speed
        self.x = self.z = 0.0
        self.heading = (0.0, 1.0)
        self.pace = 0.0
        """How far the stick is pushed, from 0 to 1."""
        self.footing = 1.0
        """The share of their speed that the ground leaves a walking hero."""
        self.turning = 0.0
        """About how many radians a second they have lately turned."""
        self.dashing = False
        self.still_for = self.unhurt_for = 0
        # These three count ticks down to zero.
        self.dash_wait = self.safe_for = self._dash_left = 0
        self._dash_heading = self.heading
        self._triggers = triggers
        self._events = events

    @property
    def facing(self) -> float:
        return atan2(*(self._dash_heading if self.dashing else self.heading))

    def spot_after(self, seconds: float) -> tuple[float, float]:
        """Where they will be if they walk on as they are, round the same bend."""
        bend = self.turning * seconds / 2
        way = self.speed * self.pace * self.footing * seconds * (sin(bend) / bend if bend else 1.0)
        angle = atan2(*self.heading) + bend
        return in_arena(self.x + sin(angle) * way, self.z + cos(angle) * way)

    def shift(self, dx: float, dz: float) -> None:
        self.x, self.z = in_arena(self.x + dx, self.z + dz)

    def steer(self, x: float, z: float) -> None:
        push = length(x, z)
        if push:
            was_x, was_z = self.heading
            if self.pace and x * was_x + z * was_z > SHARPEST_BEND * push:
                self.turning += (x * was_z - z * was_x) / push / TURN_MEMORY / DT
            else:
                self.turning = 0.0
            self.heading, self.pace = (x / push, z / push), min(push, 1.0)
        else:
            self.pace = 0.0

    def dash(self) -> None:
        if self.dash_wait:
            return
        self.dash_wait = ticks(self.stats.dash_cooldown)
        self.safe_for = max(self.safe_for, ticks(self._dash.safe_for))
        self._dash_left = ticks(self._dash.seconds)
        self._dash_heading = self.heading
        self._events.append({"kind": "dash"})
        self._triggers.give("dash", self.x, self.z)

    def move(self) -> None:
        self.dashing = self._dash_left > 0
        x, z = self._dash_heading if self.dashing else self.heading
        stride = self.speed * (self._dash.speed if self.dashing else self.pace * self.footing) * DT
        self.shift(x * stride, z * stride)
        if self.dashing:
            self._triggers.give("dashing" if self._dash_left > 1 else "dash-end", self.x, self.z)
        self.still_for = 0 if stride else self.still_for + 1
        self.unhurt_for += 1
        self.turning -= self.turning / TURN_MEMORY
        self._dash_left = max(0, self._dash_left - 1)
        self.dash_wait = max(0, self.dash_wait - 1)
        self.safe_for = max(0, self.safe_for - 1)

    def hurt(self, damage: int) -> None:
        self.hp = max(0, self.hp - damage)
        self.safe_for = ticks(SAFE_AFTER_HIT)
        self.unhurt_for = 0
        self._events.append({"kind": "hurt", "damage": damage})

    def heal(self, hp: int) -> None:
        self.hp = min(self.max_hp, self.hp + hp)

    def mend(self, hp: int) -> None:
        """Heals, and says so."""
        if gained := min(hp, self.max_hp - self.hp):
            self.hp += gained
            self._events.append({"kind": "heal", "hp": gained})
