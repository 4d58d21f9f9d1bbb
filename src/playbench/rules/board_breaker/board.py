"""The board's life: it stands, flies when hit, hops home, breaks and comes back."""

from typing import NamedTuple

from playbench.rules.board_breaker.edition import RATE, Edition
from playbench.rules.board_breaker.physics import Body
from playbench.rules.board_breaker.protocol import Event, Phase
from playbench.rules.rng import Rng
from playbench.rules.trig import length, wrap

LOUD_LANDING = 200.0


class Hop(NamedTuple):
    """The board's way home from where it landed."""

    x: float
    y: float
    angle: float
    height: float
    ticks: int


class Board:
    def __init__(self, edition: Edition, health: float, events: list[Event]) -> None:
        self._edition = edition
        self.health = health
        self.body = Body(self._edition.physics)
        self.phase: Phase = "standing"
        self.ticks_left = 0
        self.hop = Hop(self.body.x, self.body.y, 0.0, 0.0, 1)
        self._events = events

    @property
    def broken(self) -> bool:
        return self.phase == "broken"

    def knock(self, force: float, rng: Rng) -> None:
        """`force` is from 0 to 1."""
        edition = self._edition
        self.body.vx = edition.push.at(force) * edition.push_jitter.at(rng.fraction())
        self.body.vy = -edition.lift.at(force)
        self.body.spin = edition.spin.at(force) * edition.spin_jitter.at(rng.fraction())
        self.phase, self.ticks_left = "flying", int(edition.flight_ticks.at(force))

    def shatter(self) -> None:
        self.health = 0.0
        self.phase, self.ticks_left = "broken", self._edition.respawn_ticks

    def step(self, full_health: float) -> None:
        """Plays a tick of a board that is not standing."""
        self.ticks_left -= 1
        if self.phase == "flying":
            self._fly()
        elif self.ticks_left <= 0:
            self._events.append({"kind": "respawn" if self.broken else "home"})
            self.health = self.health or full_health
            self.body, self.phase = Body(self._edition.physics), "standing"
        elif self.phase == "hopping":
            self._hop_on()

    def _fly(self) -> None:
        body, home = self.body, self._edition.physics.home
        if body.fly(1 / RATE) > LOUD_LANDING:
            x, y = max(body.corners(), key=lambda corner: corner[1])
            self._events.append({"kind": "bounce", "x": x, "y": y})
        if self.ticks_left <= 0:
            far = min(1.0, length(body.x - home.x, body.y - home.y) / self._edition.long_hop)
            self.phase, self.ticks_left = "hopping", int(self._edition.hop_ticks.at(far))
            self.hop = Hop(
                body.x, body.y, wrap(body.angle), self._edition.hop_height.at(far), self.ticks_left
            )

    def _hop_on(self) -> None:
        """Up first and across later, so that the board's foot clears the bricks."""
        (x, y, angle, height, ticks), home = self.hop, self._edition.physics.home
        done = 1 - self.ticks_left / ticks
        across = done * done * (3 - 2 * done)
        self.body.x = x + (home.x - x) * across
        self.body.y = y + (home.y - y) * done - 4 * height * done * (1 - done)
        self.body.angle = angle * (1 - done) * (1 - self._edition.hop_lean * done)
        self.body.separate()
