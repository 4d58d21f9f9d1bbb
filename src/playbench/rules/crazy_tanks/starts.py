"""Finds firm, fair places to start from."""

from itertools import combinations, permutations

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.island import shape_island
from playbench.rules.crazy_tanks.space import Vector, span
from playbench.rules.crazy_tanks.tank import FOOTPRINT
from playbench.rules.crazy_tanks.terrain import Terrain
from playbench.rules.trig import length

LOWEST, HIGHEST = 7.5, 12.5
LEVEL = 0.97
"""The least that a start's normal points up."""
CLOSEST, FARTHEST = 85.0, 165.0
STEEPEST_SKYLINE = 0.6
"""The slope from a start to the ground on the way to a rival, so that a 45° shot gets out and in."""


def island_with_starts(chance: Chance, count: int) -> tuple[Terrain, list[Vector]]:
    """Shapes islands until one has room for a fair fight, which the first nearly always has."""
    while True:
        terrain = shape_island(chance)
        if starts := _choose(terrain, chance, count):
            return terrain, chance.shuffled(starts)


def _choose(terrain: Terrain, chance: Chance, count: int) -> list[Vector] | None:
    spots = [terrain.point(x, z) for z in range(-60, 61, 4) for x in range(-100, 101, 4)]
    spots = [spot for spot in spots if LOWEST <= spot[1] <= HIGHEST and _is_firm(terrain, spot)]
    if len(spots) < count:
        return None
    layouts = [_spread(spots, [chance.pick(spots) for _ in range(count)]) for _ in range(6)]
    for starts in sorted(layouts, key=_separation, reverse=True):
        if _separation(starts) >= CLOSEST and all(
            _in_range(terrain, a, b) for a, b in permutations(starts, 2)
        ):
            return starts
    return None


def _is_firm(terrain: Terrain, spot: Vector) -> bool:
    x, y, z = spot
    around = ((7, 0), (-7, 0), (0, 7), (0, -7), (5, 5), (5, -5), (-5, 5), (-5, -5))
    return terrain.footing(x, z, FOOTPRINT)[1][1] >= LEVEL and all(
        abs(terrain.height(x + dx, z + dz) - y) < 2.6 for dx, dz in around
    )


def _spread(spots: list[Vector], starts: list[Vector]) -> list[Vector]:
    """Moves each start in turn as far from the others as range allows."""
    for _ in range(2 * len(starts)):
        others = starts[1:]
        gaps = zip(*([length(x - ox, z - oz) for x, _, z in spots] for ox, _, oz in others), strict=True)
        room = [min(gap) if max(gap) <= FARTHEST else 0.0 for gap in gaps]
        starts = [*others, spots[room.index(max(room))]]
    return starts


def _separation(starts: list[Vector]) -> float:
    return min(span(a, b) for a, b in combinations(starts, 2))


def _in_range(terrain: Terrain, start: Vector, rival: Vector) -> bool:
    gap = span(start, rival)
    x, z = (rival[0] - start[0]) / gap, (rival[2] - start[2]) / gap
    return gap <= FARTHEST and all(
        terrain.height(start[0] + x * out, start[2] + z * out) - start[1] < out * STEEPEST_SKYLINE
        for out in range(8, 48, 4)
    )
