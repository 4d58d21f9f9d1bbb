"""The three wind-up monsters."""

from typing import NamedTuple

from playbench.rules.odd_arms.arena import DT


class Breed(NamedTuple):
    name: str
    hp: int
    speed: float
    bite: int
    xp: int
    radius: float
    weight: float
    """Divides knockback."""


BREEDS = (
    Breed("red-chomper", hp=30, speed=2.35, bite=9, xp=1, radius=0.7, weight=1.0),
    Breed("spring-rabbit", hp=23, speed=3.5, bite=9, xp=1, radius=0.55, weight=0.8),
    Breed("crown-bear", hp=130, speed=1.7, bite=18, xp=3, radius=1.1, weight=2.5),
)
CHOMPER, RABBIT, BEAR = range(len(BREEDS))


class Enemy:
    __slots__ = ("breed", "hp", "key", "kind", "radius", "serial", "slide_x", "slide_z", "stride", "x", "z")

    def __init__(self, serial: int, kind: int, x: float, z: float, seconds: float) -> None:
        """One that appears later in the run is tougher."""
        self.serial = serial
        self.kind = kind
        self.breed = breed = BREEDS[kind]
        self.x, self.z = x, z
        self.hp = breed.hp * (1 + seconds / 260) * 1.3
        self.radius = breed.radius
        self.stride = breed.speed * DT
        self.slide_x = self.slide_z = 0.0
        self.key = 0.0
        """Its place in the horde's order."""
