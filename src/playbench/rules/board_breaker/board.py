"""The board's life: it stands, flies when hit, hops home, breaks and comes back."""

from playbench.rules.board_breaker.tumble import HOME_X, HOME_Y, Body
from playbench.rules.chance import Chance
from playbench.rules.game import Event
from playbench.rules.trig import length, wrap

RATE = 100
RESPAWN_TICKS = 135
LOW_HEALTH = 0.35

# Each pair runs from the lightest touch to the hardest possible hit.
FLIGHT_TICKS = (10, 60)
PUSH = (0.0, 425.0)
LIFT = (120.0, 500.0)
SPIN = (0.2, 0.95)

HOP_TICKS = (10, 30)
HOP_HEIGHT = (3.0, 62.0)
LONG_HOP = 90.0
"""From this far away or farther, the hop home is at its longest and highest."""
LOUD_LANDING = 200.0


def between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


class Board:
    def __init__(self, health: float, events: list[Event]) -> None:
        self.health = health
        self.body = Body()
        self.phase = "standing"
        self.ticks_left = 0
        self._hop = (HOME_X, HOME_Y, 0.0, 0.0, 1)
        self._events = events

    @property
    def broken(self) -> bool:
        return self.phase == "broken"

    def knock(self, force: float, chance: Chance) -> None:
        """`force` is from 0 to 1."""
        self.body.vx = between(PUSH, force) * chance.between(0.92, 1.08)
        self.body.vy = -between(LIFT, force)
        self.body.spin = between(SPIN, force) * chance.between(0.75, 1.25)
        self.phase, self.ticks_left = "flying", int(between(FLIGHT_TICKS, force))

    def shatter(self) -> None:
        self.health = 0.0
        self.phase, self.ticks_left = "broken", RESPAWN_TICKS

    def step(self, full_health: float) -> None:
        if self.phase == "standing":
            return
        self.ticks_left -= 1
        if self.phase == "flying":
            self._fly()
        elif self.ticks_left == 0:
            self._events.append({"kind": "respawn" if self.broken else "home"})
            self.health = self.health or full_health
            self.body, self.phase = Body(), "standing"
        elif self.phase == "hopping":
            self._hop_on()

    def _fly(self) -> None:
        body = self.body
        if body.fly(1 / RATE) > LOUD_LANDING:
            x, y = max(body.corners(), key=lambda corner: corner[1])
            self._events.append({"kind": "bounce", "x": x, "y": y})
        if self.ticks_left == 0:
            far = min(1.0, length(body.x - HOME_X, body.y - HOME_Y) / LONG_HOP)
            self.phase, self.ticks_left = "hopping", int(between(HOP_TICKS, far))
            self._hop = (body.x, body.y, wrap(body.angle), between(HOP_HEIGHT, far), self.ticks_left)

    def _hop_on(self) -> None:
        """Up first and across later, so that the board's foot clears the bricks."""
        x, y, angle, height, ticks = self._hop
        done = 1 - self.ticks_left / ticks
        across = done * done * (3 - 2 * done)
        self.body.x = between((x, HOME_X), across)
        self.body.y = between((y, HOME_Y), done) - 4 * height * done * (1 - done)
        # It leans past upright, the way it is going.
        self.body.angle = angle * (1 - done) * (1 - 2.4 * done)
        self.body.separate()
