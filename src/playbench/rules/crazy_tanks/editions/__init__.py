"""The numbers of Crazy Tanks: all but the tick rate, the field's grid and the scale of power."""

from playbench.rules.crazy_tanks.editions.first import FIRST
from playbench.rules.crazy_tanks.editions.second import SECOND
from playbench.rules.crazy_tanks.editions.tables import Edition

__all__ = ["EDITIONS", "FIRST", "NEWEST", "Edition"]

EDITIONS = {"first": FIRST, "second": SECOND}
NEWEST = list(EDITIONS.values())[-1]
"""What new matches play, and so what the menus and `simulate` show."""
