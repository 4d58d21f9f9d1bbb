"""Where a tank can go under its own power."""

from collections.abc import Iterator, Sequence

from playbench.rules.crazy_tanks.editions.tables import Motion
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Ball, Vector, angle_between, compass
from playbench.rules.crazy_tanks.physics.ballistics import STEP
from playbench.rules.crazy_tanks.physics.terrain import DEPTH, WIDTH, Terrain
from playbench.rules.trig import clamp, length


def bumps(start: Vector, x: float, z: float, obstacles: Sequence[Ball], hull_radius: float) -> bool:
    """Whether moving to x, z presses into an obstacle. Moving away is always allowed."""
    for ball_x, _, ball_z, radius in obstacles:
        touching = radius + hull_radius
        if -touching < ball_x - x < touching:
            gap = length(ball_x - x, ball_z - z)
            if gap < touching and gap < length(ball_x - start[0], ball_z - start[2]):
                return True
    return False


class Driver:
    """Drives one tank among obstacles that stand still."""

    def __init__(self, tank: Tank, motion: Motion, terrain: Terrain, obstacles: Sequence[Ball]) -> None:
        self._tank = tank
        self._motion = motion
        self._terrain = terrain
        self._obstacles = obstacles

    def stops_along(self, bearing: float, metres: float) -> Iterator[Vector]:
        """The places, a stride apart, that it could drive to in a straight line."""
        x, z = compass(bearing)
        spot, up, stride = self._tank.position, self._tank.normal, self._motion.stride
        for _ in range(int(min(metres, WIDTH + DEPTH) / stride)):
            stance = self._step_to(spot, up, spot[0] + x * stride, spot[2] + z * stride)
            if stance is None:
                return
            spot, up = stance
            yield spot

    def drive(self, bearing: float, metres: float) -> float | None:
        """Drives one tick's way, and returns how far it got, or None if it is stuck."""
        tank, slight, sharp = self._tank, self._motion.slight_detour, self._motion.sharp_detour
        start, up = tank.position, tank.normal
        for detour in (0.0, slight, -slight, sharp, -sharp):
            x, z = compass(bearing + detour)
            stride = metres * -compass(detour)[1] if detour else metres
            stance = self._step_to(start, up, start[0] + x * stride, start[2] + z * stride)
            if stance and (not detour or self._leads_on(*stance, x, z)):
                tank.position, tank.normal = stance
                if tank.submerged:
                    tank.position, tank.normal = start, up
                    return None
                self._turn_hull(bearing + detour)
                return stride
        return None

    def _step_to(self, start: Vector, up: Vector, x: float, z: float) -> tuple[Vector, Vector] | None:
        """The position and normal at x, z, unless it is blocked, or too steep or deep and no better."""
        motion, terrain = self._motion, self._terrain
        level, normal = terrain.footing(x, z, motion.footprint)
        if (
            normal[1] < min(motion.grip, up[1])
            or level < min(terrain.sea - motion.wading_depth, start[1])
            or bumps(start, x, z, self._obstacles, motion.hull_radius)
        ):
            return None
        return (x, level, z), normal

    def _leads_on(self, position: Vector, normal: Vector, x: float, z: float) -> bool:
        """A detour into a dead end would only rattle the tank and waste its movement."""
        return self._step_to(position, normal, position[0] + x, position[2] + z) is not None

    def _turn_hull(self, bearing: float) -> None:
        tank, most = self._tank, self._motion.hull_turn * STEP
        turn = angle_between(tank.heading, bearing)
        if abs(turn) > self._motion.reverse_beyond:
            turn = angle_between(tank.heading + 180, bearing)
        tank.heading = (tank.heading + clamp(turn, -most, most)) % 360
