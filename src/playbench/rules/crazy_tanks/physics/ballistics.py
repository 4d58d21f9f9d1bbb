"""How a shell flies and what it meets. The preview and the real shell both go through `sweep`."""

from collections.abc import Sequence
from math import floor, sqrt
from typing import NamedTuple

from playbench.rules.crazy_tanks.editions.tables import Ballistics
from playbench.rules.crazy_tanks.geometry import UP, Ball, Vector, along, dot, offset, unit
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.physics.wind import Wind

RATE = 120
STEP = 1 / RATE
MAX_POWER = 100.0
GRAZING = 3.0
"""Below this clearance, a crest might stand between two ticks' positions."""


def launch_speed(rules: Ballistics, power: float) -> float:
    return rules.least_speed + rules.power_speed * power / MAX_POWER


def power_for(rules: Ballistics, speed: float) -> float:
    return (speed - rules.least_speed) / rules.power_speed * MAX_POWER


class Arc(NamedTuple):
    """A flight under constant forces, which is integrated exactly."""

    start: Vector
    velocity: Vector
    wind: Wind
    rules: Ballistics

    def position_at(self, time: float) -> Vector:
        (x, y, z), (vx, vy, vz), (wind_x, wind_z, _), rules = self
        fall = time * time / 2
        drift, drop = fall * rules.wind_pull, rules.gravity * fall
        return x + vx * time + wind_x * drift, y + vy * time - drop, z + vz * time + wind_z * drift

    def velocity_at(self, time: float) -> Vector:
        wind, pull = self.wind, self.rules.wind_pull
        return along(self.velocity, (wind.x * pull, -self.rules.gravity, wind.z * pull), time)

    @property
    def climb(self) -> float:
        """Seconds to the top."""
        return self.velocity[1] / self.rules.gravity

    def fall_through(self, level: float) -> float:
        """When it comes down through a height, or when it is highest if it never gets there."""
        fall = max(0.0, self.position_at(self.climb)[1] - level)
        return self.climb + sqrt(2 * fall / self.rules.gravity)


class Contact(NamedTuple):
    position: Vector
    normal: Vector
    water: bool = False
    ball: Ball | None = None


def sweep(start: Vector, end: Vector, terrain: Terrain, balls: Sequence[Ball] = ()) -> Contact | None:
    """The first of ground, sea and `balls` on one tick's path, which is under a metre long."""
    x, y, z = end
    clear = y > terrain.sea + GRAZING and (y > terrain.peak + 1 or y > terrain.height(x, z) + GRAZING)
    nearest, struck = None if clear else _surface_share(start, end, terrain), None
    for ball in balls:
        near = ball[3] + 1
        if -near < x - ball[0] < near and -near < z - ball[2] < near and y < ball[1] + ball[3] + 1:
            share = _ball_share(start, end, ball)
            if share is not None and (nearest is None or share < nearest):
                nearest, struck = share, ball
    if nearest is None:
        return None
    x, y, z = position = along(start, offset(start, end), nearest)
    if struck:
        return Contact(position, unit(offset(struck[:3], position)), ball=struck)
    if terrain.height(x, z) < terrain.sea:
        return Contact((x, terrain.sea, z), UP, water=True)
    return Contact(position, terrain.normal(x, z))


def _surface_share(start: Vector, end: Vector, terrain: Terrain) -> float | None:
    """How far along the path it is last above both ground and sea."""
    path = offset(start, end)

    def sunk(share: float) -> bool:
        x, y, z = along(start, path, share)
        return y <= terrain.sea or y <= terrain.height(x, z)

    # The ground's creases lie on the grid lines, so those are where a path can clip it.
    creases = [
        (floor(max(start[axis], end[axis])) - start[axis]) / path[axis]
        for axis in (0, 2)
        if floor(start[axis]) != floor(end[axis])
    ]
    under = next(filter(sunk, [0.0, *sorted(creases), 1.0]), None)
    if under is None:
        return None
    above = 0.0
    for _ in range(10):
        middle = (above + under) / 2
        above, under = (above, middle) if sunk(middle) else (middle, under)
    return above


def _ball_share(start: Vector, end: Vector, ball: Ball) -> float | None:
    path, away = offset(start, end), offset(ball[:3], start)
    outside = dot(away, away) - ball.radius * ball.radius
    if outside <= 0:
        return 0.0
    closing = -dot(path, away)
    room = closing * closing - dot(path, path) * outside
    if closing <= 0 or room < 0:
        return None
    share = (closing - sqrt(room)) / dot(path, path)
    return share if share <= 1 else None
