"""A tank that a blast has thrown or undermined: it flies, lands, and slides until its tracks hold."""

from playbench.rules.crazy_tanks.actions.driving import bumps
from playbench.rules.crazy_tanks.field.battlefield import Battlefield, at
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, along, offset, unit
from playbench.rules.crazy_tanks.physics.ballistics import STEP
from playbench.rules.trig import length

LOUD_LANDING = 2.0
"""The speed from which a landing is heard."""
WORK = 25


class Tumble:
    def __init__(self, field: Battlefield, tank: Tank, velocity: Vector) -> None:
        self._field = field
        self._tank = tank
        self.slid = 0
        self.velocity: Vector | None = velocity
        """None once it is back on the ground."""

    def step(self) -> bool:
        """Plays a tick, and says whether the tank is still moving."""
        self._field.work.spend(WORK)
        moving = self._fly(self.velocity) if self.velocity else self._slide()
        self._field.drown_if_under(self._tank)
        if not self.velocity:
            self._field.run_over(self._tank)
        return moving

    def _fly(self, velocity: Vector) -> bool:
        field, tank, motion = self._field, self._tank, self._field.edition.motion
        start = tank.position
        vx, vy, vz = velocity
        vy -= field.edition.ballistics.gravity * STEP
        sea = field.terrain.sea
        if start[1] < sea:
            vy = max(vy, -motion.sinking_speed)
        x, y, z = along(start, (vx, vy, vz), STEP)
        if bumps(start, x, z, field.obstacles(but=tank), motion.hull_radius):
            x, z, vx, vz = start[0], start[2], 0.0, 0.0
        level, normal = field.terrain.footing(x, z, motion.footprint)
        if y <= level:
            self.velocity = None
            field.stand(tank, x, z)
        else:
            self.velocity = (vx, vy, vz)
            tank.position = (x, y, z)
            tank.normal = unit(along(tank.normal, offset(tank.normal, normal), motion.tilting))
        if vy < -LOUD_LANDING and start[1] >= sea and y <= max(level, sea):
            field.events.append({"kind": "thud", **at(tank), "speed": -vy, "water": level < sea})
        return True

    def _slide(self) -> bool:
        tank, motion = self._tank, self._field.edition.motion
        x, up, z = tank.normal
        if up >= motion.grip or self.slid >= motion.slide_ticks:
            return False
        self.slid += 1
        x, _, z = along(tank.position, (x, 0.0, z), motion.slide_speed * STEP / length(x, z))
        if bumps(tank.position, x, z, self._field.obstacles(but=tank), motion.hull_radius):
            return False
        self._field.stand(tank, x, z)
        return True
