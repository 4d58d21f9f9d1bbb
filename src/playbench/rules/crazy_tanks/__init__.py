"""Crazy Tanks — Wild Tides. `frame.py` describes what passes between these rules and the page."""

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.catalogue import catalogue
from playbench.rules.crazy_tanks.island import shape_island
from playbench.rules.crazy_tanks.match import Match
from playbench.rules.crazy_tanks.props import scatter_props
from playbench.rules.crazy_tanks.seats import seat_tanks
from playbench.rules.crazy_tanks.starts import draw_starts
from playbench.rules.game import Setup

__all__ = ["catalogue", "start"]


def start(setup: Setup, chance: Chance) -> Match:
    tanks = seat_tanks(setup)
    places = draw_starts(chance)
    terrain = shape_island(chance, places)
    starts = [terrain.point(x, z) for x, z in chance.shuffled(places[: len(tanks)])]
    return Match(Battlefield(terrain, tanks, starts, scatter_props(terrain, starts, chance)), chance)
