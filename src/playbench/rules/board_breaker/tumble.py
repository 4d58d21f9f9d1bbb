"""The board as a rigid body above the floor and the brick stand. Scene pixels, with y downwards."""

from collections.abc import Iterator
from typing import NamedTuple

from playbench.rules.trig import clamp, cos, sin


class Stand(NamedTuple):
    left: float
    right: float
    top: float


FLOOR = 375.0
HOME_X, HOME_Y = 620.0, 240.0
HALF_WIDTH, HALF_HEIGHT = 13.0, 85.0
STAND = Stand(HOME_X - 29, HOME_X + 29, HOME_Y + HALF_HEIGHT)

GRAVITY = 3000.0
DRAG = 2.2
BOUNCE = 0.42
GRIP = 0.25
INERTIA = (HALF_WIDTH * HALF_WIDTH + HALF_HEIGHT * HALF_HEIGHT) / 3


class Contact(NamedTuple):
    """How deep a point of the board is in something solid, and which way is out."""

    depth: float
    x: float
    y: float
    out_x: float
    out_y: float


class Body:
    def __init__(self) -> None:
        self.x, self.y, self.angle = HOME_X, HOME_Y, 0.0
        self.vx = self.vy = self.spin = 0.0

    def corners(self) -> list[tuple[float, float]]:
        c, s = cos(self.angle), sin(self.angle)
        return [
            (self.x + across * c - down * s, self.y + across * s + down * c)
            for across in (-HALF_WIDTH, HALF_WIDTH)
            for down in (-HALF_HEIGHT, HALF_HEIGHT)
        ]

    def local(self, x: float, y: float) -> tuple[float, float]:
        """A point of the scene, as seen across and down the board from its centre."""
        c, s = cos(self.angle), sin(self.angle)
        return (x - self.x) * c + (y - self.y) * s, (y - self.y) * c - (x - self.x) * s

    def covers(self, x: float, y: float) -> bool:
        across, down = self.local(x, y)
        return abs(across) <= HALF_WIDTH and abs(down) <= HALF_HEIGHT

    def fly(self, seconds: float) -> float:
        """Returns the speed at which the board struck something, or 0."""
        self.vy += GRAVITY * seconds
        self.vx -= self.vx * DRAG * seconds
        self.spin -= self.spin * DRAG * seconds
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
        return (Contact(y - FLOOR, x, y, 0.0, -1.0) for x, y in self.corners() if y > FLOOR)

    def _in_stand(self) -> Iterator[Contact]:
        for x, y in self.corners():
            if STAND.left < x < STAND.right and y > STAND.top:
                yield min(Contact(y - STAND.top, x, y, 0.0, -1.0), Contact(STAND.right - x, x, y, 1.0, 0.0))
        # The board only ever leaves to the right, so that is the one edge of the stand it can lean on.
        if self.covers(STAND.right, STAND.top):
            across, down = self.local(STAND.right, STAND.top)
            c, s = cos(self.angle), sin(self.angle)
            side, end = (-1.0 if offset > 0 else 1.0 for offset in (across, down))
            yield min(
                Contact(HALF_WIDTH - abs(across), STAND.right, STAND.top, side * c, side * s),
                Contact(HALF_HEIGHT - abs(down), STAND.right, STAND.top, -end * s, end * c),
            )

    def _rebound(self, contact: Contact) -> float:
        _, x, y, out_x, out_y = contact
        speed, mass = self._approach(x, y, out_x, out_y)
        if speed <= 0:
            return 0.0
        push = (1 + BOUNCE) * speed * mass
        self._push(x, y, out_x * push, out_y * push)
        slide, mass = self._approach(x, y, -out_y, out_x)
        rub = clamp(slide * mass, -GRIP * push, GRIP * push)
        self._push(x, y, -out_y * rub, out_x * rub)
        return speed

    def _approach(self, x: float, y: float, way_x: float, way_y: float) -> tuple[float, float]:
        """How fast a point of the board moves against a direction, and how heavy it is to push that way."""
        lever = (x - self.x) * way_y - (y - self.y) * way_x
        return -(self.vx * way_x + self.vy * way_y + self.spin * lever), 1 / (1 + lever * lever / INERTIA)

    def _push(self, x: float, y: float, push_x: float, push_y: float) -> None:
        self.vx += push_x
        self.vy += push_y
        self.spin += ((x - self.x) * push_y - (y - self.y) * push_x) / INERTIA
