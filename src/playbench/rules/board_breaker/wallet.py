"""Diamonds and upgrade levels, and what may be done with them."""

from playbench.rules.board_breaker.edition import Edition
from playbench.rules.board_breaker.protocol import Progress, Upgrade

MOST = 1_000_000_000_000
"""Far past any play, and small enough that every price is still an exact number in the page."""


class Wallet:
    def __init__(self, edition: Edition, progress: Progress) -> None:
        self._edition = edition
        self.diamonds = progress["diamonds"]
        self.levels = dict(progress["levels"])

    def progress(self) -> Progress:
        return {"diamonds": self.diamonds, "levels": dict(self.levels)}

    def effect(self, upgrade: Upgrade) -> float:
        return self._edition.upgrades[upgrade].at(self.levels[upgrade])

    def price(self, upgrade: Upgrade) -> int:
        return self._edition.upgrades[upgrade].price * self.levels[upgrade]

    def affords(self, upgrade: Upgrade) -> bool:
        return self.diamonds >= self.price(upgrade)

    def earn(self, diamonds: int) -> None:
        self.diamonds = min(MOST, self.diamonds + diamonds)

    def buy(self, upgrade: Upgrade) -> None:
        self.diamonds -= self.price(upgrade)
        self.levels[upgrade] += 1
