"""A practised player with one fixed opening, against which shells and the AI are balanced."""

from collections.abc import Sequence

from playbench.bots.crazy_tanks.aiming import best_shot
from playbench.bots.crazy_tanks.controls import Order, shoot, take_over
from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.game import Command
from playbench.rules.rng import Rng

DIGGING = ("seismic", "seismic", "cataclysm")
RELEASE_ERROR = 0.083
"""Seconds within which it lets go."""
BEARING_ERROR = 1.0


class Scripted:
    """Fires its opening, then high explosive, at the weakest rival. It allows for wind, and never drives."""

    def __init__(self, opening: Sequence[str], edition: Edition, rng: Rng) -> None:
        self.interval = 1
        self._opening = list(opening)
        self._edition = edition
        self._rng = rng
        self._played = -1
        self._orders: list[Order] = []

    def decide(self, view: View) -> list[Command]:
        if view["played"] != self._played:
            self._played, self._orders = view["played"], take_over()
        elif not self._orders:
            self._orders = self._shoot(Observation(view, self._edition))
        commands, self.interval = self._orders.pop(0)
        return commands

    def _shoot(self, seen: Observation) -> list[Order]:
        slip, rival = self._rng.between, min(seen.rivals, key=lambda tank: tank.armour)
        ammo = seen.view["ammunition"].index(self._opening.pop(0)) if self._opening else 0
        shot = best_shot(seen, seen.terrain.surface(rival.position[0], rival.position[2]), seen.wind)
        shot = shot._replace(bearing=shot.bearing + slip(-BEARING_ERROR, BEARING_ERROR))
        points = RELEASE_ERROR * self._edition.controls.charge_rate
        return shoot(seen, ammo, rival.seat, shot, slip(-points, points))
