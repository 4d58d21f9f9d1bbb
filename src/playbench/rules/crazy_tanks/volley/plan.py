"""One seat's turn in a volley. It is played on a copy of the field, and acted out at the launch."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.turn import Turn
from playbench.rules.crazy_tanks.field.battlefield import Battlefield, at
from playbench.rules.crazy_tanks.field.props import Prop
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import distance
from playbench.rules.crazy_tanks.volley.trail import Trail
from playbench.rules.game import Command

POSE_SPACING = 0.14
"""Metres. The real tank takes a pose a tick, so it retraces a drive at twice the full speed."""


class Plan:
    def __init__(self, field: Battlefield, tank: Tank) -> None:
        private = field.private_copy()
        self._field = field
        self.tank = tank
        self.turn = Turn(private, private.tanks[tank.seat])
        self.trail = Trail(tank)
        self.reached = 0
        """The pose of the trail that the real tank has."""
        self.taken: list[tuple[int, Prop]] = []
        """What it has collected or flattened, each with the pose by which it had."""
        self._standing = field.scenery.props[:]

    def step(self, commands: Sequence[Command]) -> None:
        """Plays a tick in private."""
        turn, trail = self.turn, self.trail
        double, was_leaping = turn.tank, turn.jump is not None
        turn.step(commands)
        leaping = turn.jump is not None
        moved = distance(trail.position(trail.end), double.position)
        if moved >= POSE_SPACING or leaping != was_leaping or turn.over:
            trail.add(double, leaping=leaping and was_leaping)
        standing = turn.field.scenery.props
        if len(standing) < len(self._standing):
            self.taken += [(trail.end + 1, prop) for prop in self._standing if prop not in standing]
            self._standing = standing[:]

    def take_aim(self) -> None:
        tank, double = self.tank, self.turn.tank
        tank.bearing, tank.elevation, tank.power = double.bearing, double.elevation, double.power
        tank.ammo, tank.target, tank.travelled = double.ammo, double.target, double.travelled

    def advance(self) -> None:
        """Moves the real tank on by a pose. It gets all that it got in private, whoever else does."""
        tank, trail = self.tank, self.trail
        if trail.leaps[self.reached + 1] and not trail.leaps[self.reached]:
            landing = trail.position(trail.leaps.index(False, self.reached + 1))
            self._field.events.append({"kind": "jump", **at(tank), "landing": landing})
        self.reached += 1
        trail.pose(tank, self.reached)
        for pose, prop in self.taken:
            if min(pose, trail.end) == self.reached:
                self._field.touch(prop, tank)
        if self.reached == trail.end:
            tank.jumps = self.turn.tank.jumps

    def back_off(self) -> None:
        self.reached -= 1
        self.trail.pose(self.tank, self.reached)
