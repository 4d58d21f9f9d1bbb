"""What an enemy is, and the three wind-up monsters of both modes."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT, by_name
from playbench.rules.tables import Table

MARKS: Final = ("golden", "frozen", "burning", "roused", "slowed", "bubbled", "furious")
BIT: Final = {mark: 1 << place for place, mark in enumerate(MARKS)}
PACES: Final = {"frozen": 0.0, "bubbled": 0.0, "slowed": 0.45, "roused": 1.5, "furious": 1.5}


@dataclass(frozen=True, kw_only=True)
class EnemyType(Table):
    name: str
    hp: int
    speed: float
    bite: int
    xp: int
    radius: float
    weight: float
    """Divides knockback."""
    boss: bool = False
    splits_into: tuple[str, ...] = ()
    figure: str = ""
    """The enemy whose figure it wears, if it has none of its own."""
    size: float = 1.0


BREEDS = by_name(
    EnemyType(name="red-chomper", hp=30, speed=2.35, bite=9, xp=1, radius=0.7, weight=1.0),
    EnemyType(name="spring-rabbit", hp=23, speed=3.5, bite=9, xp=1, radius=0.55, weight=0.8),
    EnemyType(name="crown-bear", hp=130, speed=1.7, bite=18, xp=3, radius=1.1, weight=2.5),
)
CHOMPER, RABBIT, BEAR = range(len(BREEDS))


@dataclass(slots=True, eq=False)
class Enemy:
    serial: int
    kind: int
    type: EnemyType
    x: float
    z: float
    hp: float
    max_hp: float
    speed: float
    # The breed's numbers and its step each tick, at hand for the hot loops.
    radius: float
    bite: int
    weight: float
    boss: bool
    stride: float = 0.0
    slide_x: float = 0.0
    slide_z: float = 0.0
    gap: float = 99.0
    """From its edge to the hero's centre."""
    key: float = 0.0
    """Its place in the horde's order."""
    marks: int = 0
    busy: bool = False
    """In the middle of an attack, which moves it instead of the chase."""
    killed_by: str = ""

    def has(self, mark: str) -> bool:
        return self.marks & BIT[mark] > 0

    def mark(self, mark: str, on: bool = True) -> None:
        self.marks = self.marks | BIT[mark] if on else self.marks & ~BIT[mark]
        self.find_stride()

    def find_stride(self) -> None:
        self.stride = 0.0 if self.busy else self.speed * DT
        if self.marks:
            for mark, pace in PACES.items():
                if self.has(mark):
                    self.stride *= pace


def hp_at(enemy_type: EnemyType, seconds: float) -> float:
    """One that appears later in the run is tougher."""
    return enemy_type.hp * (1 + seconds / 260) * 1.3
