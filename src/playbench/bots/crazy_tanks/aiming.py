"""Works out the shot that would reach a point."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from playbench.rules.crazy_tanks.field.cannon import barrel_direction
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import (
    Ball,
    Vector,
    bearing_of,
    distance,
    map_distance,
    offset,
)
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER, Arc, power_for
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.physics.wind import Wind
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.trig import DEGREE, clamp, cos, length, sin

ELEVATIONS = (38.0, 45.0, 52.0, 59.0, 66.0, 73.0)
"""Flattest first: a short flight drifts less, and is quicker to watch. The steepest there is comes last."""
CLEARANCE = 3.0
ARRIVED = 9.0
"""A shell stopped this near the point has done its job."""
LONGEST_FLIGHT = 120.0
"""Seconds for which an arc is followed. Only a tuning makes a longer one."""


class Shot(NamedTuple):
    bearing: float
    elevation: float
    power: float
    shortfall: float
    """Metres from the point at which something stops it, or 0."""
    stop: Vector
    """Where it expects the blast."""


def best_shot(seen: Observation, point: Vector, wind: Wind) -> Shot:
    """The flattest shot that gets there, or else the one that comes nearest."""
    tank, rules = seen.own, seen.edition.ballistics
    obstacles = [ball for ball in seen.obstacles if map_distance(ball[:3], point) > ball.radius + ARRIVED]
    usual = [
        elevation for elevation in ELEVATIONS if rules.least_elevation <= elevation < rules.most_elevation
    ]
    shots = []
    for elevation in (*filter(tank.breathes_at, usual), rules.most_elevation):
        bearing, power = solve(tank, point, elevation, wind)
        arc = tank.arc_along(barrel_direction(bearing, elevation), power, wind)
        stop = _stop(arc, point, seen.terrain, obstacles)
        shots.append(Shot(bearing, elevation, power, distance(stop, point), stop))
        if not shots[-1].shortfall:
            break
    return min(reversed(shots), key=lambda shot: shot.shortfall)


def shot_at_own_feet(seen: Observation) -> Shot:
    """Straight up as near as may be, and into the wind, which brings it back."""
    bearing = bearing_of(-seen.wind.x, -seen.wind.z)
    return Shot(bearing, seen.edition.ballistics.most_elevation, 0.0, 0.0, seen.own.position)


def solve(tank: Tank, point: Vector, elevation: float, wind: Wind) -> tuple[float, float]:
    """The bearing and power for an elevation, with nothing in the way and as far as power allows."""
    rules = tank.ballistics
    x, rise, z = offset(tank.joint, point)
    level = cos(elevation * DEGREE)
    slope = sin(elevation * DEGREE) / level
    # The barrel points at where the shell would be without gravity or wind, both of which grow with t²/2.
    fall, aim_x, aim_z = 0.0, x, z
    for _ in range(8):
        fall = max(0.01, (slope * length(aim_x, aim_z) - rise) / rules.gravity)
        aim_x, aim_z = x - wind.x * rules.wind_pull * fall, z - wind.z * rules.wind_pull * fall
    speed = (length(aim_x, aim_z) / level - tank.barrel) / sqrt(2 * fall)
    return bearing_of(aim_x, aim_z), clamp(power_for(rules, speed), 0.0, MAX_POWER)


def _stop(arc: Arc, point: Vector, terrain: Terrain, obstacles: Sequence[Ball]) -> Vector:
    """Follows the arc by eye, in strides, and wants room to spare until it is nearly there."""
    time = 0.0
    while True:
        x, y, z = here = arc.position_at(time)
        left = distance(here, point)
        if left < ARRIVED:
            return point
        if time > LONGEST_FLIGHT:
            return here
        if y < max(terrain.peak, terrain.sea) + 12:
            margin = CLEARANCE * min(1.0, time * 2, (left - ARRIVED) / 15)
            if y < max(terrain.sea, terrain.height(x, z) + margin) or any(
                abs(x - ball.x) < 9 and distance(here, ball[:3]) < ball.radius + margin for ball in obstacles
            ):
                return here
        time += 0.06
