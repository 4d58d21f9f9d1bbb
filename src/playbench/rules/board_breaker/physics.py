"""The board as a rigid body above the floor and the brick stand. Scene pixels, with y downwards."""

from collections.abc import Iterator
from typing import NamedTuple

from playbench.rules.board_breaker.edition import Physics
from playbench.rules.trig import clamp, cos, sin


class Contact(NamedTuple):
    """How deep a point of the board is in something solid, and which way is out."""

    depth: float
    x: float
    y: float
    out_x: float
    out_y: float


class Body:
    def __init__(self, physics: Physics) -> None:
        self._physics = physics
        self._inertia = (
            physics.half_width * physics.half_width + physics.half_height * physics.half_height
        ) / 3
        self.x, self.y, self.angle = physics.home.x, physics.home.y, 0.0
        self.vx = self.vy = self.spin = 0.0

    def corners(self) -> list[tuple[float, float]]:
        c, s = cos(self.angle), sin(self.angle)
        wide, high = self._physics.half_width, self._physics.half_height
        return [
            (self.x + across * c - down * s, self.y + across * s + down * c)
            for across in (-wide, wide)
            for down in (-high, high)
        ]

    def local(self, x: float, y: float) -> tuple[float, float]:
        """A point of the scene, as seen across and down the board from its centre."""
        c, s = cos(self.angle), sin(self.angle)
        return (x - self.x) * c + (y - self.y) * s, (y - self.y) * c - (x - self.x) * s

    def covers(self, x: float, y: float) -> bool:
        across, down = self.local(x, y)
        return abs(across) <= self._physics.half_width and abs(down) <= self._physics.half_height

    def fly(self, seconds: float) -> float:
        """Returns the speed at which the board struck something, or 0."""
        self.vy += self._physics.gravity * seconds
        self.vx -= self.vx * self._physics.drag * seconds
        self.spin -= self.spin * self._physics.drag * seconds
        self.x += self.vx * seconds
        self.y += self.vy * seconds
        self.angle += self.spin * seconds
        return max([self._rebound(contact) for contact in self.separate()], default=0.0)

    def separate(self) -> list[Contact]:
        """Moves the board out of the stand and then the floor, which has the last word."""
        contacts = []
        for find in (self._in_stand, self._in_floor):
            if contact := max(find(), default=None):
                self.x += contact.out_x * contact.depth
                self.y += contact.out_y * contact.depth
                contacts.append(contact)
        return contacts

    def _in_floor(self) -> Iterator[Contact]:
        floor = self._physics.floor
        return (Contact(y - floor, x, y, 0.0, -1.0) for x, y in self.corners() if y > floor)

    def _in_stand(self) -> Iterator[Contact]:
        left, right, top = self._physics.stand
        for x, y in self.corners():
            if left < x < right and y > top:
                yield min(Contact(y - top, x, y, 0.0, -1.0), Contact(right - x, x, y, 1.0, 0.0))
        # The board only ever leaves to the right, so that is the one edge of the stand it can lean on.
        if self.covers(right, top):
            across, down = self.local(right, top)
            c, s = cos(self.angle), sin(self.angle)
            side, end = (-1.0 if offset > 0 else 1.0 for offset in (across, down))
            yield min(
                Contact(self._physics.half_width - abs(across), right, top, side * c, side * s),
                Contact(self._physics.half_height - abs(down), right, top, -end * s, end * c),
            )

    def _rebound(self, contact: Contact) -> float:
        _, x, y, out_x, out_y = contact
        speed, mass = self._approach(x, y, out_x, out_y)
        if speed <= 0:
            return 0.0
        push = (1 + self._physics.bounce) * speed * mass
        self._push(x, y, out_x * push, out_y * push)
        slide, mass = self._approach(x, y, -out_y, out_x)
        rub = clamp(slide * mass, -self._physics.grip * push, self._physics.grip * push)
        self._push(x, y, -out_y * rub, out_x * rub)
        return speed

    def _approach(self, x: float, y: float, way_x: float, way_y: float) -> tuple[float, float]:
        """How fast a point of the board moves against a direction, and how heavy it is to push that way."""
        lever = (x - self.x) * way_y - (y - self.y) * way_x
        return -(self.vx * way_x + self.vy * way_y + self.spin * lever), 1 / (
            1 + lever * lever / self._inertia
        )

    def _push(self, x: float, y: float, push_x: float, push_y: float) -> None:
        self.vx += push_x
        self.vy += push_y
        self.spin += ((x - self.x) * push_y - (y - self.y) * push_x) / self._inertia
