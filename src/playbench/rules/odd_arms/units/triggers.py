"""The moments that a hero's trinkets, gifts, evolutions and twists can answer."""

from typing import Literal, NamedTuple, TypeAlias

from playbench.rules.odd_arms.units.enemies import Enemy

Moment: TypeAlias = Literal[
    "never",
    # At each poll, while they are true.
    "always",
    "walking",
    "standing",
    "calm",
    "crowded",
    "meeting",
    # The hero.
    "dash",
    "dashing",
    "dash-end",
    "dash-kill",
    "threatened",
    "hurt",
    "knocked-out",
    "crystal",
    "card",
    "kill",
    "red-circle",
    # Weapons.
    "crit",
    "orbit-hit",
    "returning-hit",
    "shooter-hit",
    "shoot",
    "shot-lands",
    "turn",
    "hover",
    "landing",
    "catch",
]


class Trigger(NamedTuple):
    moment: Moment
    x: float
    z: float
    enemy: Enemy | None


class Triggers:
    """Each hero has their own, so only their own perks answer."""

    def __init__(self) -> None:
        self.wanted: dict[str, bool] = {}
        self.waiting: list[Trigger] = []

    def fire(self, moment: Moment, x: float, z: float, enemy: Enemy | None = None) -> None:
        if moment in self.wanted:
            self.waiting.append(Trigger(moment, x, z, enemy))
