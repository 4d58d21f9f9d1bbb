"""A rocket hop, which takes a tank out of a pit or over water."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.tumble import Tumble
from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.battlefield import Battlefield, at
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import UP, Ball, Vector, along, compass, map_distance, offset, unit
from playbench.rules.crazy_tanks.physics.terrain import Terrain


def jump_landing(
    edition: Edition, terrain: Terrain, obstacles: Sequence[Ball], start: Vector, bearing: float
) -> Vector:
    """The ground that a jump ends on. It falls short rather than onto a rock or a tank."""
    (way_x, way_z), reach, motion = compass(bearing), edition.tide.jump, edition.motion
    for short in range(int(reach)):
        x, z = start[0] + way_x * (reach - short), start[2] + way_z * (reach - short)
        if all(map_distance((x, 0.0, z), ball[:3]) >= ball.radius + motion.hull_radius for ball in obstacles):
            return x, terrain.footing(x, z, motion.footprint)[0], z
    return start


def landing_of(field: Battlefield, tank: Tank) -> Vector:
    return jump_landing(field.edition, field.terrain, field.obstacles(but=tank), tank.position, tank.bearing)


class Jump:
    def __init__(self, field: Battlefield, tank: Tank) -> None:
        landing, terrain = landing_of(field, tank), field.terrain
        field.events.append({"kind": "jump", **at(tank), "landing": landing})
        tank.travelled += map_distance(tank.position, landing)
        self._tank = tank
        self._motion = motion = field.edition.motion
        self.start = tank.position
        self.way = offset(tank.position, (landing[0], max(landing[1], terrain.sea), landing[2]))
        self.rise = max(motion.jump_rise, *(self._rise_over(terrain, tenth / 10) for tenth in range(1, 10)))
        self.ticks = 0
        self.fall = Tumble(field, tank, (0.0, -motion.landing_speed, 0.0))

    def step(self) -> bool:
        """Plays a tick, and says whether the tank is still moving."""
        self.ticks += 1
        if self.ticks > self._motion.jump_ticks:
            return self.fall.step()
        tank, share = self._tank, self.ticks / self._motion.jump_ticks
        tank.position = along(along(self.start, self.way, share), UP, 4 * self.rise * share * (1 - share))
        tank.normal = unit(along(tank.normal, offset(tank.normal, UP), self._motion.tilting))
        return True

    def _rise_over(self, terrain: Terrain, share: float) -> float:
        x, y, z = along(self.start, self.way, share)
        return (terrain.height(x, z) + self._motion.jump_clearance - y) / (4 * share * (1 - share))
