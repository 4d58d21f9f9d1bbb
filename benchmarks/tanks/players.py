"""The bots that the balance is measured with, besides the game's own."""

from collections.abc import Iterable
from pathlib import Path
from runpy import run_path

from playbench.bots.crazy_tanks import BOTS
from playbench.bots.crazy_tanks.aiming import best_shot
from playbench.bots.crazy_tanks.controls import Order, shoot
from playbench.bots.crazy_tanks.scripted import Scripted
from playbench.rules.crazy_tanks.editions import NEWEST, Edition
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.physics.wind import STILL
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.game import Command, PlayerMaker
from playbench.rules.rng import Rng
from playbench.user_bots.limits import DECISIONS_A_SECOND
from tanks.waiting import WAYS, waiter

EXAMPLE_BOT = run_path(str(Path(__file__).parents[2] / "examples/crazy_tanks_bot.py"))["Bot"]


class Example:
    """The manual's example, at the pace of any bot file."""

    interval = RATE // DECISIONS_A_SECOND

    def __init__(self, *_: object) -> None:
        self._bot = EXAMPLE_BOT()

    def decide(self, view: View) -> Iterable[Command]:
        return list(self._bot.decide(view))


class Child:
    """Fires high explosive at the nearest rival, up to 10° and 15 points of power out, whatever the wind."""

    def __init__(self, edition: Edition, rng: Rng) -> None:
        self.interval = 1
        self._edition, self._rng = edition, rng
        self._orders: list[Order] = []

    def decide(self, view: View) -> list[Command]:
        if not self._orders:
            seen = Observation(view, self._edition)
            rival = min(seen.rivals, key=lambda tank: map_distance(tank.position, seen.own.position))
            shot = best_shot(seen, rival.position, STILL)
            shot = shot._replace(bearing=shot.bearing + self._rng.between(-10, 10))
            self._orders = shoot(seen, 0, rival.seat, shot, self._rng.between(-15, 15))
        commands, self.interval = self._orders.pop(0)
        return commands


def opening_with(shell: str) -> PlayerMaker:
    """All of its stock of one shell, and then high explosive."""
    return lambda edition, rng: Scripted([shell] * (NEWEST.shells[shell].stock or 0), edition, rng)


GUNNERS: dict[str, PlayerMaker] = {
    **BOTS,
    **{shell: opening_with(shell) for shell in NEWEST.shells},
    "example": Example,
    "child": Child,
}
PLAYERS = GUNNERS | {f"{way} {name}": waiter(way, GUNNERS[name]) for way in WAYS for name in GUNNERS}
