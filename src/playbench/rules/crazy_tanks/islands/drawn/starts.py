"""Finds fair starts on a drawing: as far from each other as its land allows, and with the same room."""

from collections.abc import Sequence
from math import sqrt
from typing import Final, NamedTuple

from playbench.rules.crazy_tanks.geometry import Place
from playbench.rules.crazy_tanks.islands.drawn.distances import DistanceField

ROOMS: Final = (26.0, 20.0, 14.0, 9.0, 4.5)
"""Metres from a start to the shore, from the best to the least that will do."""
LEAST_GAP: Final = 44.0
"""Between two starts, so that no one shell reaches both."""
GOOD_SPAN: Final = 210.0
"""More room is given up for a wider gap, until the gap times the root of the count is this many metres."""
HILL_COST: Final = 12.0
"""A start moves this far to keep off a hill, which it would flatten."""
ISLE_ROOM: Final = 24.0

_LATTICE: Final = [(float(x), float(z)) for z in range(-60, 61, 6) for x in range(-96, 97, 8)]
_ISLE_SITES: Final = [(float(x), float(z)) for z in (-56, 0, 56) for x in (-92, -46, 0, 46, 92)]


class Site(NamedTuple):
    x: float
    z: float
    cost: float


class Starts(NamedTuple):
    places: list[Place]
    room: float


def starts_on_land(land: DistanceField, hills: DistanceField, tanks: int) -> Starts:
    """As many as there is room for, up to one for each tank."""
    dry = [(x, z, inland) for x, z in _LATTICE if (inland := land.at(x, z)) >= ROOMS[-1]]
    sites = [(Site(x, z, HILL_COST if hills.at(x, z) > -8 else 0.0), inland) for x, z, inland in dry]
    for count in range(tanks, 1, -1):
        best, widest = None, LEAST_GAP
        for room in ROOMS:
            roomy = [site for site, inland in sites if inland >= room]
            chosen = _spread(roomy, count) if roomy else []
            if chosen and (gap := _least_gap(chosen)) >= widest:
                best, widest = Starts([(site.x, site.z) for site in chosen], room), gap + HILL_COST
                if gap * sqrt(count) >= GOOD_SPAN:
                    break
        if best:
            return best
    return Starts([(x, z) for x, z, _ in dry[:1]], ROOMS[-1])


def with_isles(starts: Starts, land: DistanceField, tanks: int) -> list[Place]:
    """The tanks that the land has no room for start out at sea."""
    sites = [Site(x, z, max(0.0, land.at(x, z) + ISLE_ROOM) / 2) for x, z in _ISLE_SITES]
    chosen = [Site(x, z, 0.0) for x, z in starts.places]
    while len(chosen) < tanks:
        chosen.append(_farthest(sites, chosen))
    return [(site.x, site.z) for site in chosen]


def _spread(sites: Sequence[Site], count: int) -> list[Site]:
    """Takes the farthest site in turn, and then lets each move away from the rest once more."""
    chosen = [_farthest(sites, sites[:1])]
    while len(chosen) < count:
        chosen.append(_farthest(sites, chosen))
    for _ in range(count):
        chosen = [*chosen[1:], _farthest(sites, chosen[1:])]
    return chosen


def _farthest(sites: Sequence[Site], others: Sequence[Site]) -> Site:
    best, most = sites[0], -HILL_COST * HILL_COST
    for site in sites:
        x, z, cost = site
        for other_x, other_z, _ in others:
            # Most sites are ruled out by the first start that they are too near.
            if sqrt((x - other_x) * (x - other_x) + (z - other_z) * (z - other_z)) - cost <= most:
                break
        else:
            best, most = site, _nearest(site, others) - cost
    return best


def _nearest(site: Site, others: Sequence[Site]) -> float:
    return sqrt(min([(site.x - x) * (site.x - x) + (site.z - z) * (site.z - z) for x, z, _ in others]))


def _least_gap(sites: Sequence[Site]) -> float:
    return min([_nearest(sites[at], sites[:at]) for at in range(1, len(sites))])
