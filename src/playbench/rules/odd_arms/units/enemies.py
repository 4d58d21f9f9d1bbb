"""What an enemy is."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT
from playbench.rules.tables import Table

MARKS: Final = ("golden", "frozen", "burning", "roused", "slowed", "bubbled", "furious")
BIT: Final = {mark: 1 << place for place, mark in enumerate(MARKS)}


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


@dataclass(slots=True, eq=False)
class Enemy:
    serial: int
    kind: int
    """Its type's place in the edition."""
    type: EnemyType
    x: float
    z: float
    hp: float
    max_hp: float
    speed: float
    # The edition's numbers and its step each tick, at hand for the hot loops.
    radius: float
    bite: int
    weight: float
    boss: bool
    paces: dict[str, float]
    stride: float = 0.0
    slide_x: float = 0.0
    slide_z: float = 0.0
    chasing: int = 0
    """The seat of the nearest hero who stands."""
    gap: float = 99.0
    """From its edge to that hero's centre. Until its first step it counts as far away."""
    key: float = 0.0
    """Its place in the horde's order."""
    marks: int = 0
    busy: bool = False
    """In the middle of an attack, which moves it instead of the chase."""
    killed_by: str = ""
    killer: int = 0
    """The seat that gets the kill."""

    def has(self, mark: str) -> bool:
        return self.marks & BIT[mark] > 0

    def mark(self, mark: str, on: bool = True) -> None:
        self.marks = self.marks | BIT[mark] if on else self.marks & ~BIT[mark]
        self.update_stride()

    def update_stride(self) -> None:
        self.stride = 0.0 if self.busy else self.speed * DT
        if self.marks:
            for mark, pace in self.paces.items():
                if self.marks & BIT[mark]:
                    self.stride *= pace
