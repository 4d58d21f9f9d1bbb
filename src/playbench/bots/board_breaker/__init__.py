"""A bot that swings and buys."""

from collections.abc import Mapping

from playbench.rules.board_breaker.edition import Edition
from playbench.rules.board_breaker.protocol import View
from playbench.rules.game import Command, PlayerMaker
from playbench.rules.rng import Rng

HOLD = (0.85, 1.3)
"""Shares of a full charge: like a person, it sometimes lets go early."""


class Steady:
    def __init__(self, edition: Edition, rng: Rng) -> None:
        self.interval = 1
        self._charge_ticks = edition.charge_ticks
        self._rng = rng

    def decide(self, view: View) -> list[Command]:
        self.interval = 1
        prices = list(view["prices"].values())
        shopping = [Command("buy", prices.index(min(prices)))] if min(prices) <= view["diamonds"] else []
        if view["charge"] is None and not view["swinging"]:
            self.interval = int(self._charge_ticks * self._rng.between(*HOLD))
            return [Command("press"), *shopping]
        if view["charge"] is not None and view["standing"]:
            return [Command("release"), *shopping]
        return shopping


BOTS: Mapping[str, PlayerMaker] = {"steady": Steady}
