"""One tank: whose it is, and what it has left."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.cannon import Cannon
from playbench.rules.crazy_tanks.geometry import Ball, Vector, along
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.protocol.terms import Fate


class Entrant(NamedTuple):
    """Four separate things. Only the seat, which sets the order of turns, must be a tank's own."""

    seat: int
    team: int
    colour: str
    chassis: str


class Tank(Cannon):
    def __init__(
        self, entrant: Entrant, edition: Edition, stock: Sequence[int | None], terrain: Terrain
    ) -> None:
        chassis = edition.chassis_called(entrant.chassis)
        super().__init__(edition.ballistics, chassis.joint, chassis.barrel, terrain)
        self._motion = edition.motion
        self.seat = entrant.seat
        self.team = entrant.team
        self.colour = entrant.colour
        self.chassis = chassis
        self.heading = 0.0
        self.elevation = edition.controls.first_elevation
        self.power = edition.controls.first_power
        self.ammo = 0
        self.stock = list(stock)
        self.armour = self.full_armour = edition.armour
        self.shield = False
        self.jumps = 0
        self.fate: Fate | None = None
        self.target = entrant.seat
        self.mark: Vector | None = None
        self.dealt = self.shots = self.hits = 0
        self.longest = self.travelled = 0.0
        self.kills = self.lost = self.blunders = self.crates = self.splashes = self.rounds = 0
        """For the awards. A blunder is a point of armour that it took from its own side."""
        self.gifts = list(edition.gifts)
        self.wish: Vector | None = None

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def accuracy(self) -> int:
        """The percentage of its shots that hurt a rival."""
        return round(100 * self.hits / self.shots) if self.shots else 0

    @property
    def ball(self) -> Ball:
        x, y, z = along(self.position, self.normal, self._motion.hull_middle)
        return Ball(x, y, z, self._motion.hull_radius)

    def opposes(self, other: "Tank") -> bool:
        """Whether that is a rival, and still in the match."""
        return other.team != self.team and other.alive

    def double(self) -> "Tank":
        """A copy to play on in private."""
        twin = copy(self)
        twin.stock = self.stock[:]
        return twin

    def spend_shell(self) -> None:
        left = self.stock[self.ammo]
        if left is not None:
            self.stock[self.ammo] = left - 1
            if left == 1 and self.stock[0] != 0:
                self.ammo = 0
