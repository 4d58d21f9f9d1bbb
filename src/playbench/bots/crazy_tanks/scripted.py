"""A practised player with one fixed opening, against which shells and the AI are balanced."""

from collections.abc import Sequence

from playbench.bots.crazy_tanks.controls import Order, shoot, take_over
from playbench.bots.crazy_tanks.gunnery import best_shot
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.sight import Sight
from playbench.rules.crazy_tanks.turn import CHARGE_RATE
from playbench.rules.game import Command
from playbench.rules.rng import Rng

DIGGING = ("seismic", "seismic", "cataclysm")
RELEASE_ERROR = 0.083 * CHARGE_RATE
"""It lets go within 83 ms."""
BEARING_ERROR = 1.0


class Scripted:
    """Fires its opening, then high explosive, at the weakest rival. It allows for wind, and never drives."""

    def __init__(self, opening: Sequence[str], chance: Rng) -> None:
        self.interval = 1
        self._opening = list(opening)
        self._chance = chance
        self._round = 0
        self._orders: list[Order] = []

    def decide(self, view: View) -> list[Command]:
        if view["round"] != self._round:
            self._round, self._orders = view["round"], take_over()
        elif not self._orders:
            self._orders = self._shoot(Sight(view))
        commands, self.interval = self._orders.pop(0)
        return commands

    def _shoot(self, sight: Sight) -> list[Order]:
        slip, rival = self._chance.between, min(sight.rivals, key=lambda tank: tank.armour)
        ammo = sight.view["ammunition"].index(self._opening.pop(0)) if self._opening else 0
        shot = best_shot(sight, sight.terrain.surface(rival.position[0], rival.position[2]), sight.wind)
        shot = shot._replace(bearing=shot.bearing + slip(-BEARING_ERROR, BEARING_ERROR))
        return shoot(sight.own, ammo, rival.seat, shot, slip(-RELEASE_ERROR, RELEASE_ERROR))
