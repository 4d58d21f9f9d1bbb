"""Diamonds, upgrade levels, and every formula that depends on them."""

from collections.abc import Mapping
from math import floor
from typing import Any

BASE_PRICES = {"strength": 5, "accuracy": 8, "toughness": 12}
UPGRADES = list(BASE_PRICES)


def full_power(strength: int) -> int:
    return 42 * strength


def damage_factor(accuracy: int) -> float:
    return 0.85 + 0.08 * accuracy


def rhombus_chance(accuracy: int) -> float:
    return 0.4 * (0.7 + 0.2 * accuracy)


def full_health(toughness: int) -> int:
    return 100 + 30 * toughness


def reward(power: float) -> int:
    return max(1, floor(power / 28))


EFFECTS = {"strength": full_power, "accuracy": damage_factor, "toughness": full_health}


class Progress:
    def __init__(self, diamonds: int, levels: Mapping[str, int]) -> None:
        self.diamonds = diamonds
        self.levels = {name: levels.get(name, 1) for name in UPGRADES}

    def price(self, upgrade: str) -> int:
        return BASE_PRICES[upgrade] * self.levels[upgrade]

    def affords(self, upgrade: str) -> bool:
        return self.diamonds >= self.price(upgrade)

    def buy(self, upgrade: str) -> None:
        self.diamonds -= self.price(upgrade)
        self.levels[upgrade] += 1

    def offers(self) -> dict[str, dict[str, Any]]:
        """Each upgrade's button, with its effect at this level and the next."""
        return {
            name: {
                "price": self.price(name),
                "affordable": self.affords(name),
                "now": EFFECTS[name](level),
                "next": EFFECTS[name](level + 1),
            }
            for name, level in self.levels.items()
        }
