"""The cards that improve what a hero already has."""

from dataclasses import dataclass

from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.tables import Table


@dataclass(frozen=True, kw_only=True)
class Upgrade(Table):
    """A fraction is a gain on the present value, so 0.2 means ×1.2."""

    improves: Slot | None = None
    """One that names no weapon improves the hero."""
    copies: int = 0
    """How often a run can take it, if there is a limit."""
    count: int = 0
    added_damage: float = 1.0
    """The share of a whole hit that an added shot deals."""
    most: int = 0
    hp: int = 0
    damage: float = 0.0
    speed: float = 0.0
    range: float = 0.0
    rate: float = 0.0

    @property
    def figures(self) -> dict[str, float]:
        counts = {"count": self.count, "most": self.most, "hp": self.hp}
        shares = {"damage": self.damage, "speed": self.speed, "range": self.range, "rate": self.rate}
        percents = {name: round(100 * share) for name, share in shares.items()}
        return {name: figure for name, figure in (counts | percents).items() if figure}
