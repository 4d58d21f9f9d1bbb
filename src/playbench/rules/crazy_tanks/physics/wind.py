"""The wind of one turn."""

from bisect import bisect
from typing import NamedTuple

from playbench.rules.crazy_tanks.geometry import compass
from playbench.rules.rng import Rng

WIND_STRENGTHS = {"calm": 0.0, "light": 1.5, "fresh": 4.0, "strong": 7.0}
"""The speed at which each begins."""


class Wind(NamedTuple):
    x: float
    z: float
    speed: float

    @property
    def strength(self) -> int:
        return bisect(list(WIND_STRENGTHS.values()), self.speed) - 1


STILL = Wind(0.0, 0.0, 0.0)


def new_wind(rng: Rng, strongest: float) -> Wind:
    """From any side, and more often middling than calm or a gale."""
    speed = strongest * (rng.fraction() + rng.fraction()) / 2
    x, z = compass(rng.between(0, 360))
    return Wind(x * speed, z * speed, speed)
