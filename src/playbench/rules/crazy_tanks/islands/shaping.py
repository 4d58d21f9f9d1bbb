"""Turns an island's shape into ground. The starts are levelled to one height, so that it is fair."""

from array import array
from collections.abc import Sequence
from math import inf
from struct import pack

from playbench.rules.crazy_tanks.editions.tables import IslandType, Spot, TerrainRules
from playbench.rules.crazy_tanks.geometry import Place
from playbench.rules.crazy_tanks.islands.landforms import Disc, bank, ease, inside_oval, joined, soft_min
from playbench.rules.crazy_tanks.islands.noise import Grid, doubled, noise
from playbench.rules.crazy_tanks.islands.shapes import SHAPES, Shape
from playbench.rules.crazy_tanks.physics.terrain import DEPTH, SEABED, WIDTH, Landscape, Terrain
from playbench.rules.rng import Rng
from playbench.rules.trig import length

SPACING = 2
"""Metres between the samples that are shaped. The rest are interpolated."""
DRAWN_STARTS = 3


def shape_island(
    island: IslandType, rules: TerrainRules, rng: Rng, tanks: int, mirrors: bool = True
) -> Landscape:
    """With a start for each of so many tanks."""
    shape = SHAPES[island.shape](island.starts[:DRAWN_STARTS], rules.upland, rng)
    if tanks > DRAWN_STARTS:
        shape = _WithIsles(shape, island.starts[DRAWN_STARTS:tanks], rules, rng.stream("isles"))
    flip_x, flip_z = (rng.pick((1, -1)), rng.pick((1, -1))) if mirrors else (1, 1)
    landscape = raise_ground(island, shape, rules, rng, flip_x, flip_z)
    return landscape._replace(starts=landscape.starts[:tanks])


def raise_ground(
    island: IslandType, shape: Shape, rules: TerrainRules, rng: Rng, flip_x: int = 1, flip_z: int = 1
) -> Landscape:
    grid = [row[::flip_x] for row in _samples(island, shape, rules, rng)[::flip_z]]
    heights, peak = array("f"), -inf
    for row in doubled(grid):
        heights.frombytes(pack(f"{len(row)}f", *row))  # `struct` converts numbers sooner than `array` does.
        peak = max(peak, max(row))
    return Landscape(
        island.name,
        Terrain(heights, array("f", [peak])[0]),
        [(x * flip_x, z * flip_z) for x, z in shape.starts],
        shape.vent and (shape.vent[0] * flip_x, shape.vent[1] * flip_z),
    )


class _WithIsles(Shape):
    """Another shape, with land raised under further starts."""

    def __init__(self, shape: Shape, starts: Sequence[Spot], rules: TerrainRules, rng: Rng) -> None:
        super().__init__(starts, rules.upland, rng)
        self._shape = shape
        self._isles = [Disc(x, z, rules.isle_radius) for x, z in self.starts]
        self.starts, self.vent = shape.starts + self.starts, shape.vent

    def inland(self, x: float, z: float) -> float:
        return max(self._shape.inland(x, z), joined(self._isles, x, z))

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        isle = bank(min(inland, joined(self._isles, x, z)), 0.0, crag, 24) * (self._upland + 1.2 * hill)
        return max(isle, self._shape.relief(x, z, inland, bluff, hill, crag))


def _outline(island: IslandType, shape: Shape, rules: TerrainRules, rng: Rng) -> list[Grid]:
    """Each sample's bent x and z, and its metres inland, from the shallows' edge and from the nearest start.

    These change slowly, so only every other sample each way is worked out.
    """
    columns, rows = WIDTH // (2 * SPACING) + 1, DEPTH // (2 * SPACING) + 1
    warps_x, warps_z = (noise(rng, columns, rows, (6.0, 5.0, 1.8)) for _ in range(2))
    layers: list[Grid] = [[] for _ in range(5)]
    for row in range(rows):
        z = row * 2 * SPACING - DEPTH / 2
        line: list[float] = []
        for column, warp_x, warp_z in zip(range(columns), warps_x[row], warps_z[row], strict=False):
            x = column * 2 * SPACING - WIDTH / 2
            home = _to_nearest(shape.starts, x, z)
            # Nothing is bent where a start or the vent must stay in its place.
            bend = shape.bend * (home / 50 if home < 50 else 1.0)
            if shape.vent:
                bend *= ease(length(x - shape.vent[0], z - shape.vent[1]) / 45)
            bent_x, bent_z = x + warp_x * bend, z + warp_z * bend
            # Held back, so that no shallows reach the field's straight edge.
            border = soft_min(WIDTH / 2 - abs(x), DEPTH / 2 - abs(z))
            inland = soft_min(shape.inland(bent_x, bent_z), border - 13 + (warp_x + warp_z) / 5)
            drop = max(
                min(-inland, 4 - inside_oval(bent_x, bent_z, island.shallows_x, island.shallows_z)),
                min(rules.shelf + 4 - border * 1.3, -2 * inland),
            )
            line += (bent_x, bent_z, inland, drop, home)
        for place, layer in enumerate(layers):
            layer.append(line[place :: len(layers)])
    return [doubled(layer) for layer in layers]


def _to_nearest(places: list[Place], x: float, z: float) -> float:
    nearest = inf if places else float(WIDTH)
    for at_x, at_z in places:
        nearest = min(nearest, length(x - at_x, z - at_z))
    return nearest


def _samples(island: IslandType, shape: Shape, rules: TerrainRules, rng: Rng) -> list[list[float]]:
    columns, rows = WIDTH // SPACING + 1, DEPTH // SPACING + 1
    hills, crags = (noise(rng, columns, rows, sizes) for sizes in ((1.0, 0.5, 0.1, 0.0), (1.0, 0.55, 0.12)))
    bluffs = [row[::-1] for row in hills[::-1]]
    beach, shelf, start_height = rules.beach, rules.shelf, rules.beach + rules.upland
    xs, zs, inlands, drops, homes = _outline(island, shape, rules, rng)
    grid, reach = [], shape.level_reach
    for at in range(rows):
        line = []
        for x, z, smooth, drop, home, bluff, hill, crag in zip(
            xs[at], zs[at], inlands[at], drops[at], homes[at], bluffs[at], hills[at], crags[at], strict=False
        ):
            inland = smooth + 1.2 * crag
            if inland < 0:
                line.append(SEABED if drop >= shelf else _sea_floor(rules, -inland, drop, hill + crag))
                continue
            shore = 1 - inland / 10 if inland < 10 else 0.0
            height = beach * (1 - shore * shore)
            height += shape.relief(x, z, inland, bluff, hill, crag) * (
                ease(inland / 4) if inland < 4 else 1.0
            )
            if home < reach:
                height += (start_height - height) * ease((reach - home) / (reach - 6))
            line.append(height)
        grid.append(line)
    return grid


def _sea_floor(rules: TerrainRules, offshore: float, drop: float, shoal: float) -> float:
    """Bays and lagoons stay shallow, with shoals, for `drop` grows only outside the island's shallows."""
    shelved = offshore / 10 if offshore < 10 else 1.0
    shallows = -rules.shelf_depth * shelved - ease((offshore - 8) / 16) * (1.2 + shoal)
    return shallows + (SEABED - shallows) * ease((drop - 5) / (rules.shelf - 5))
