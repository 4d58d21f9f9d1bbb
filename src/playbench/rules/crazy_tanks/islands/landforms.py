"""The shapes that islands are described in. `inland` is always metres from the shore, negative at sea."""

from collections.abc import Iterable
from math import floor, sqrt

from playbench.rules.crazy_tanks.geometry import Place
from playbench.rules.trig import TAU, atan2


class Landform:
    def inland(self, x: float, z: float) -> float:
        raise NotImplementedError


class Limb(Landform):
    """A stretch of land between two discs."""

    def __init__(self, start: Place, end: Place, start_radius: float, end_radius: float) -> None:
        self._x, self._z = start
        self._run_x, self._run_z = end[0] - start[0], end[1] - start[1]
        self._radius, self._widening = start_radius, end_radius - start_radius

    def inland(self, x: float, z: float) -> float:
        x, z, run_x, run_z = x - self._x, z - self._z, self._run_x, self._run_z
        share = (x * run_x + z * run_z) / (run_x * run_x + run_z * run_z)
        share = 0.0 if share < 0 else 1.0 if share > 1 else share
        x, z = x - run_x * share, z - run_z * share
        return self._radius + self._widening * share - sqrt(x * x + z * z)


class Disc(Landform):
    def __init__(self, x: float, z: float, radius: float) -> None:
        self.x, self.z, self.radius = x, z, radius

    def inland(self, x: float, z: float) -> float:
        x, z = x - self.x, z - self.z
        return self.radius - sqrt(x * x + z * z)


def joined(parts: Iterable[Landform], x: float, z: float) -> float:
    """How far inside any of the parts, with the creases between them rounded."""
    inland = -200.0
    for part in parts:
        inside = part.inland(x, z)
        overlap = 12 - abs(inside - inland)
        inland = inside if inside > inland else inland
        if overlap > 0:
            inland += overlap * overlap / 48
    return inland


def inside_oval(x: float, z: float, long: float, short: float) -> float:
    """Roughly the metres to the edge of an oval with those half axes."""
    u, v = x * x / (long * long), z * z / (short * short)
    return (1 - sqrt(u + v)) * (short + (long - short) * u / (u + v + 0.1))


def ease(share: float) -> float:
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


def soft_min(a: float, b: float) -> float:
    return (a + b - sqrt((a - b) * (a - b) + 24)) / 2


def bank(inland: float, bluff: float, crag: float, width: float) -> float:
    """From 0 to 1: a wide beach under a gentle bank, or where `bluff` is high, a narrow one under a cliff."""
    sheer = ease((bluff - 0.25) * 1.6)
    return ease((inland - 3 + sheer * (2.2 * crag - 2)) / (width * (1 - 0.6 * sheer)))


def terraced(height: float, step: float) -> float:
    """Cut into cliffs and ledges."""
    ledge = floor(height / step)
    return step * (ledge + ease((height / step - ledge - 0.2) / 0.6))


def ribs(x: float, z: float, count: int, twist: float) -> float:
    """Round a summit at 0, 0: 1 on each of so many spurs, and 0 in the gullies between them."""
    return abs((atan2(z, x) / TAU * count + twist) % 1 * 2 - 1)
