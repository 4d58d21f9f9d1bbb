"""The ten heroes, and how one walks, dashes and gets hurt."""

from dataclasses import dataclass
from math import inf

from playbench.rules.game import Event
from playbench.rules.odd_arms.arena import DT, HERO_LIMIT, ticks
from playbench.rules.trig import atan2, clamp, length


@dataclass(frozen=True)
class Build:
    hp: int
    speed: float
    magnet: float = 1.0
    dash_cooldown: float = 2.4
    dash_damage: int = 90


HEROES = {
    "cat": Build(100, 6.8, magnet=1.35),
    "frog": Build(130, 6.8, dash_damage=135),
    "shroom": Build(90, 7.6, dash_cooldown=1.8),
    "capybara": Build(160, 5.8, magnet=1.15, dash_cooldown=3.0, dash_damage=110),
    "ramen": Build(105, 7.2, dash_cooldown=2.2, dash_damage=120),
    "penguin": Build(80, 7.1, dash_cooldown=1.5, dash_damage=75),
    "axolotl": Build(85, 7.3, magnet=1.6, dash_damage=75),
    "avocado": Build(120, 6.4, dash_cooldown=2.1, dash_damage=130),
    "robot": Build(115, 6.2, dash_cooldown=2.8, dash_damage=165),
    "snail": Build(190, 5.2, magnet=1.2, dash_cooldown=3.2, dash_damage=120),
}

HERO_RADIUS = 0.6
SAFE_AFTER_HIT = 0.85
DASH_SPEED = 3.7
DASH_SECONDS = 0.2
SAFE_AFTER_DASH = 0.35


class Hero:
    def __init__(self, build: Build, events: list[Event]) -> None:
        self.build = build
        self.hp = self.max_hp = build.hp
        self.speed = build.speed
        self.x = self.z = 0.0
        self.heading = (0.0, 1.0)
        self.pace = 0.0
        """How far the stick is pushed, from 0 to 1."""
        self.dashing = False
        # These three count ticks down to zero.
        self.dash_wait = self.safe_for = self._dash_left = 0
        self._dash_heading = self.heading
        self._events = events

    @property
    def facing(self) -> float:
        return atan2(*(self._dash_heading if self.dashing else self.heading))

    def steer(self, x: float, z: float) -> None:
        push = length(x, z)
        # A push too slight to have a direction, or not a finite number, is a released stick.
        if 1e-6 < push < inf:
            self.heading, self.pace = (x / push, z / push), min(push, 1.0)
        else:
            self.pace = 0.0

    def dash(self) -> None:
        if self.dash_wait:
            return
        self.dash_wait = ticks(self.build.dash_cooldown)
        self.safe_for = max(self.safe_for, ticks(SAFE_AFTER_DASH))
        self._dash_left = ticks(DASH_SECONDS)
        self._dash_heading = self.heading
        self._events.append({"kind": "dash"})

    def move(self) -> None:
        self.dashing = self._dash_left > 0
        (x, z), pace = (self._dash_heading, DASH_SPEED) if self.dashing else (self.heading, self.pace)
        stride = self.speed * pace * DT
        self.x = clamp(self.x + x * stride, -HERO_LIMIT, HERO_LIMIT)
        self.z = clamp(self.z + z * stride, -HERO_LIMIT, HERO_LIMIT)
        self._dash_left = max(0, self._dash_left - 1)
        self.dash_wait = max(0, self.dash_wait - 1)
        self.safe_for = max(0, self.safe_for - 1)

    def hurt(self, damage: int) -> None:
        self.hp = max(0, self.hp - damage)
        self.safe_for = ticks(SAFE_AFTER_HIT)
        self._events.append({"kind": "hurt", "damage": damage})

    def heal(self, hp: int) -> None:
        self.hp = min(self.max_hp, self.hp + hp)
