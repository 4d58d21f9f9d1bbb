"""Turns a kind of island into ground. The starts are levelled to one height, so that it is fair."""

from array import array
from itertools import chain
from typing import NamedTuple

from playbench.rules.crazy_tanks.islands.kinds import KINDS, UPLAND, Kind
from playbench.rules.crazy_tanks.islands.landforms import Place, ease, inside_oval, soft_min
from playbench.rules.crazy_tanks.islands.noise import Grid, doubled, noise
from playbench.rules.crazy_tanks.protocol.terms import Island
from playbench.rules.crazy_tanks.terrain import DEPTH, SEABED, WIDTH, Terrain
from playbench.rules.rng import Rng
from playbench.rules.trig import length

SPACING = 2
"""Metres between the samples that are shaped. The rest are interpolated."""
SHELF = 18.0
"""From the shore to the deep ocean floor, on the open coast."""
SHELF_DEPTH = 3.4
BEACH_HEIGHT = 1.8
START_HEIGHT = BEACH_HEIGHT + UPLAND


class Landscape(NamedTuple):
    kind: Island
    terrain: Terrain
    starts: list[Place]
    vent: Place | None = None


def shape_island(name: Island, chance: Rng, mirrors: bool = True) -> Landscape:
    kind = KINDS[name](chance)
    flip_x, flip_z = (chance.pick((1, -1)), chance.pick((1, -1))) if mirrors else (1, 1)
    grid = [row[::flip_x] for row in _samples(kind, chance)[::flip_z]]
    return Landscape(
        name,
        Terrain(array("f", chain.from_iterable(doubled(grid)))),
        [(x * flip_x, z * flip_z) for x, z in kind.starts],
        kind.vent and (kind.vent[0] * flip_x, kind.vent[1] * flip_z),
    )


def _outline(kind: Kind, chance: Rng) -> list[Grid]:
    """Each sample's bent x and z, and its metres inland, from the shallows' edge and from the nearest start.

    These change slowly, so only every other sample each way is worked out.
    """
    columns, rows = WIDTH // (2 * SPACING) + 1, DEPTH // (2 * SPACING) + 1
    warps_x, warps_z = (noise(chance, columns, rows, (6.0, 5.0, 1.8)) for _ in range(2))
    (ax, az), (bx, bz), (cx, cz) = kind.starts
    lines = []
    for row in range(rows):
        z = row * 2 * SPACING - DEPTH / 2
        line = []
        for column, warp_x, warp_z in zip(range(columns), warps_x[row], warps_z[row], strict=False):
            x = column * 2 * SPACING - WIDTH / 2
            home = min(length(x - ax, z - az), length(x - bx, z - bz), length(x - cx, z - cz))
            # Nothing is bent where a start or the vent must stay in its place.
            bend = min(1.0, home / 50)
            if kind.vent:
                bend *= ease(length(x - kind.vent[0], z - kind.vent[1]) / 45)
            bent = (x + warp_x * bend, z + warp_z * bend)
            # Held back, so that no shallows reach the field's straight edge.
            border = soft_min(WIDTH / 2 - abs(x), DEPTH / 2 - abs(z))
            inland = soft_min(kind.inland(*bent), border - 13 + (warp_x + warp_z) / 5)
            drop = max(
                min(-inland, 4 - inside_oval(*bent, *kind.shallows)),
                min(SHELF + 4 - border * 1.3, -2 * inland),
            )
            line.append((*bent, inland, drop, home))
        lines.append(list(zip(*line, strict=True)))
    return [doubled(layer) for layer in zip(*lines, strict=True)]


def _samples(kind: Kind, chance: Rng) -> list[list[float]]:
    columns, rows = WIDTH // SPACING + 1, DEPTH // SPACING + 1
    hills, crags = (
        noise(chance, columns, rows, sizes) for sizes in ((1.0, 0.5, 0.1, 0.0), (1.0, 0.55, 0.12))
    )
    bluffs = [row[::-1] for row in hills[::-1]]
    grid = []
    for layers in zip(*_outline(kind, chance), bluffs, hills, crags, strict=False):
        line = []
        for x, z, smooth, drop, home, bluff, hill, crag in zip(*layers, strict=False):
            inland = smooth + 1.2 * crag
            if inland < 0:
                line.append(SEABED if drop >= SHELF else _sea_floor(-inland, drop, hill + crag))
                continue
            shore = 1 - min(1.0, inland / 10)
            height = BEACH_HEIGHT * (1 - shore * shore)
            height += kind.relief(x, z, inland, bluff, hill, crag) * ease(inland / 4)
            line.append(height + (START_HEIGHT - height) * ease((22 - home) / 16) if home < 22 else height)
        grid.append(line)
    return grid


def _sea_floor(offshore: float, drop: float, shoal: float) -> float:
    """Bays and lagoons stay shallow, with shoals, for `drop` grows only outside the island's shallows."""
    shallows = -SHELF_DEPTH * min(1.0, offshore / 10) - ease((offshore - 8) / 16) * (1.2 + shoal)
    return shallows + (SEABED - shallows) * ease((drop - 5) / (SHELF - 5))
