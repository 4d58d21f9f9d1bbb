"""One tank: where it stands, how it aims and what it has left."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.ballistics import Arc, launch_speed
from playbench.rules.crazy_tanks.chassis import SHAPES
from playbench.rules.crazy_tanks.protocol.terms import Fate
from playbench.rules.crazy_tanks.space import UP, Ball, Vector, along, compass
from playbench.rules.crazy_tanks.terrain import Terrain
from playbench.rules.crazy_tanks.wind import STILL, Wind
from playbench.rules.trig import DEGREE, clamp, cos, sin

MIN_ELEVATION, MAX_ELEVATION = 10.0, 80.0
HULL_RADIUS = 4.8
"""All tanks collide by the same ball, so that choosing one is a matter of taste."""
HULL_MIDDLE = 2.2
FOOTPRINT = 3.5
TURRET_ROOF = 1.2
"""Above the barrel's joint."""


def barrel_direction(bearing: float, elevation: float) -> Vector:
    x, z = compass(bearing)
    level = cos(elevation * DEGREE)
    return x * level, sin(elevation * DEGREE), z * level


class Tank:
    def __init__(
        self, seat: int, model: str, armour: int, stock: Sequence[int | None], terrain: Terrain
    ) -> None:
        self._terrain = terrain
        self.seat = self.team = seat
        self.model = model
        self.chassis = SHAPES[model]
        self.position: Vector = (0.0, 0.0, 0.0)
        self.normal = UP
        self.heading = 0.0
        self.bearing = 0.0
        self.elevation = 45.0
        self.power = 50.0
        self.ammo = 0
        self.stock = list(stock)
        self.armour = self.full_armour = armour
        self.shield = False
        self.jumps = 0
        self.fate: Fate | None = None
        self.target = seat
        self.mark: Vector | None = None
        self.dealt = self.shots = self.hits = 0
        self.longest = 0.0

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def ball(self) -> Ball:
        return Ball(*along(self.position, self.normal, HULL_MIDDLE), HULL_RADIUS)

    @property
    def joint(self) -> Vector:
        return along(self.position, self.normal, self.chassis.joint)

    @property
    def aim(self) -> Vector:
        return barrel_direction(self.bearing, self.elevation)

    @property
    def muzzle(self) -> Vector:
        return along(self.joint, self.aim, self.chassis.barrel)

    @property
    def submerged(self) -> bool:
        return self.position[1] < self._terrain.sea and not self.breathes_at(self.elevation)

    def breathes_at(self, elevation: float) -> bool:
        """Whether the turret or the muzzle would be above the sea."""
        return (
            self.joint[1] + max(TURRET_ROOF, self.chassis.barrel * sin(elevation * DEGREE))
            >= self._terrain.sea
        )

    def arc(self, power: float, wind: Wind = STILL) -> Arc:
        return Arc(self.muzzle, along((0.0, 0.0, 0.0), self.aim, launch_speed(power)), wind)

    def elevate(self, elevation: float) -> None:
        """A tank that breathes through its barrel will not dip it under."""
        elevation = clamp(elevation, MIN_ELEVATION, MAX_ELEVATION)
        if self.breathes_at(elevation):
            self.elevation = elevation

    def spend_shell(self) -> None:
        left = self.stock[self.ammo]
        if left is not None:
            self.stock[self.ammo] = left - 1
            if left == 1 and self.stock[0] != 0:
                self.ammo = 0
