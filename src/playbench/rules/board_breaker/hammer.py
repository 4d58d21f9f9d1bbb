"""The wind-up, and the fixed arc along which the telescoping handle carries the hammer's face."""

from playbench.rules.board_breaker.edition import Hammer
from playbench.rules.board_breaker.physics import Body

ARC_STEPS = 160
"""Each is far shorter than the board is thick, so that the face stops at its surface."""


def face_at(hammer: Hammer, place: int) -> tuple[float, float]:
    """Where the face is after so many of the arc's steps."""
    a, b, c, d = hammer.curve
    t = place / ARC_STEPS
    return _bezier(a.x, b.x, c.x, d.x, t), _bezier(a.y, b.y, c.y, d.y, t)


def _bezier(a: float, b: float, c: float, d: float, t: float) -> float:
    u = 1 - t
    return u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d)


class Swing:
    def __init__(self, hammer: Hammer, power: float) -> None:
        self._hammer = hammer
        self.power = power
        self.tick = 0
        self.place = 0
        """The arc's steps that the face has gone."""
        self.landed = False

    @property
    def force(self) -> float:
        """How hard the blow looks. It never quite reaches 1, so that the board stays in view at any level."""
        half = self._hammer.half_force
        return self.power * self.power / (self.power * self.power + half * half)

    @property
    def back(self) -> float:
        """From 0, while the hammer goes out, to 1 when it is back in the hand."""
        out = self._hammer.strikes_until
        return max(0.0, (self.tick - out) / max(1, self._hammer.swing_ticks - out))

    @property
    def over(self) -> bool:
        return self.tick >= self._hammer.swing_ticks

    def step(self, target: Body | None) -> tuple[float, float] | None:
        """Moves the face on, ever faster. Returns the point at which it met the target, if it did."""
        self.tick += 1
        if self.landed:
            return None
        hammer, pace, reach = self._hammer, self._hammer.first_pace, self._hammer.face_reach
        out = min(1.0, self.tick / hammer.strikes_until)
        goal = int(ARC_STEPS * out * (pace + (1 - pace) * out))
        if target and hammer.strikes_from <= self.tick <= hammer.strikes_until:
            while self.place < goal:
                self.place += 1
                x, y = face_at(hammer, self.place)
                if any(target.covers(x, y + up) for up in (-reach, 0.0, reach)):
                    self.landed = True
                    return x, y
        self.place = goal
        return None
