"""Crazy Tanks — Wild Tides. `frame.py` describes what passes between these rules and the page."""

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.catalogue import catalogue
from playbench.rules.crazy_tanks.match import Match
from playbench.rules.crazy_tanks.seats import seat_tanks
from playbench.rules.crazy_tanks.starts import island_with_starts
from playbench.rules.game import Setup

__all__ = ["catalogue", "start"]


def start(setup: Setup, chance: Chance) -> Match:
    tanks = seat_tanks(setup)
    terrain, starts = island_with_starts(chance, len(tanks))
    return Match(Battlefield(terrain, tanks, starts, chance), chance)
