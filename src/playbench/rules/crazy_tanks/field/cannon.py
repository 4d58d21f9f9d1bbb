"""A barrel on a hull: where it points, and the arc that it fires."""

from playbench.rules.crazy_tanks.editions.tables import Ballistics
from playbench.rules.crazy_tanks.geometry import UP, Vector, along, compass
from playbench.rules.crazy_tanks.physics.ballistics import Arc, launch_speed
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.physics.wind import STILL, Wind
from playbench.rules.trig import DEGREE, clamp, cos, sin


def barrel_direction(bearing: float, elevation: float) -> Vector:
    x, z = compass(bearing)
    level = cos(elevation * DEGREE)
    return x * level, sin(elevation * DEGREE), z * level


class Cannon:
    def __init__(self, ballistics: Ballistics, joint_height: float, barrel: float, terrain: Terrain) -> None:
        self._terrain = terrain
        self._joint_height = joint_height
        self.ballistics = ballistics
        self.barrel = barrel
        self.position: Vector = (0.0, 0.0, 0.0)
        self.normal = UP
        self.bearing = 0.0
        self.elevation = 0.0

    @property
    def joint(self) -> Vector:
        return along(self.position, self.normal, self._joint_height)

    @property
    def aim(self) -> Vector:
        return barrel_direction(self.bearing, self.elevation)

    @property
    def muzzle(self) -> Vector:
        return along(self.joint, self.aim, self.barrel)

    @property
    def submerged(self) -> bool:
        return self.position[1] < self._terrain.sea and not self.breathes_at(self.elevation)

    def breathes_at(self, elevation: float) -> bool:
        """Whether the turret or the muzzle would be above the sea."""
        top = max(self.ballistics.turret_roof, self.barrel * sin(elevation * DEGREE))
        return self.joint[1] + top >= self._terrain.sea

    def elevate(self, elevation: float) -> None:
        """A tank that breathes through its barrel will not dip it under."""
        elevation = clamp(elevation, self.ballistics.least_elevation, self.ballistics.most_elevation)
        if self.breathes_at(elevation):
            self.elevation = elevation

    def arc(self, power: float, wind: Wind = STILL) -> Arc:
        return self.arc_along(self.aim, power, wind)

    def arc_along(self, aim: Vector, power: float, wind: Wind) -> Arc:
        velocity = along((0.0, 0.0, 0.0), aim, launch_speed(self.ballistics, power))
        return Arc(along(self.joint, aim, self.barrel), velocity, wind, self.ballistics)
