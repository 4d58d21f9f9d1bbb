"""The way that a tank took in private, for the real one to retrace."""

from array import array

from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector

POSE = 7
"""The numbers in one: a position, a normal and a heading."""


class Trail:
    def __init__(self, tank: Tank) -> None:
        self.poses = array("d")
        self.leaps: list[bool] = []
        """Whether each pose is in the middle of a jump."""
        self.add(tank, leaping=False)

    @property
    def end(self) -> int:
        return len(self.leaps) - 1

    def add(self, tank: Tank, leaping: bool) -> None:
        self.poses.extend((*tank.position, *tank.normal, tank.heading))
        self.leaps.append(leaping)

    def position(self, index: int) -> Vector:
        at = index * POSE
        return self.poses[at], self.poses[at + 1], self.poses[at + 2]

    def pose(self, tank: Tank, index: int) -> None:
        x, y, z, heading = self.poses[index * POSE + 3 : (index + 1) * POSE]
        tank.position, tank.normal, tank.heading = self.position(index), (x, y, z), heading
