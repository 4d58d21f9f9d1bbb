"""The board's life: it stands, flies when hit, hops home, breaks and comes back."""

from playbench.rules.board_breaker.edition import RATE, Edition
from playbench.rules.board_breaker.protocol import Event, Phase
from playbench.rules.board_breaker.tumble import HOME_X, HOME_Y, Body
from playbench.rules.rng import Rng
from playbench.rules.trig import length, wrap

LONG_HOP = 90.0
"""From this far away or farther, the hop home is at its longest and highest."""
LOUD_LANDING = 200.0


class Board:
    def __init__(self, edition: Edition, health: float, events: list[Event]) -> None:
        self._edition = edition
        self.health = health
        self.body = Body()
        self.phase: Phase = "standing"
        self.ticks_left = 0
        self._hop = (HOME_X, HOME_Y, 0.0, 0.0, 1)
        self._events = events

    @property
    def broken(self) -> bool:
        return self.phase == "broken"

    def knock(self, force: float, chance: Rng) -> None:
        """`force` is from 0 to 1."""
        edition = self._edition
        self.body.vx = edition.push.at(force) * chance.between(0.92, 1.08)
        self.body.vy = -edition.lift.at(force)
        self.body.spin = edition.spin.at(force) * chance.between(0.75, 1.25)
        self.phase, self.ticks_left = "flying", int(edition.flight_ticks.at(force))

    def shatter(self) -> None:
        self.health = 0.0
        self.phase, self.ticks_left = "broken", self._edition.respawn_ticks

    def step(self, full_health: float) -> None:
        if self.phase == "standing":
            return
        self.ticks_left -= 1
        if self.phase == "flying":
            self._fly()
        elif self.ticks_left <= 0:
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
        if self.ticks_left <= 0:
            far = min(1.0, length(body.x - HOME_X, body.y - HOME_Y) / LONG_HOP)
            self.phase, self.ticks_left = "hopping", int(self._edition.hop_ticks.at(far))
            self._hop = (body.x, body.y, wrap(body.angle), self._edition.hop_height.at(far), self.ticks_left)

    def _hop_on(self) -> None:
        """Up first and across later, so that the board's foot clears the bricks."""
        x, y, angle, height, ticks = self._hop
        done = 1 - self.ticks_left / ticks
        across = done * done * (3 - 2 * done)
        self.body.x = x + (HOME_X - x) * across
        self.body.y = y + (HOME_Y - y) * done - 4 * height * done * (1 - done)
        # It leans past upright, the way it is going.
        self.body.angle = angle * (1 - done) * (1 - 2.4 * done)
        self.body.separate()
