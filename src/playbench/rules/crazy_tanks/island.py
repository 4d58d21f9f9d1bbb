"""Shapes a new island: headlands and bays, beaches, grassy shoulders, bluffs and a ridge."""

from array import array
from collections.abc import Sequence
from itertools import chain
from math import sqrt

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.noise import doubled, noise
from playbench.rules.crazy_tanks.space import bearing_of, compass
from playbench.rules.crazy_tanks.starts import Place
from playbench.rules.crazy_tanks.terrain import DEPTH, SEABED, WIDTH, Terrain

SPACING = 2
"""Metres between the samples that are shaped. The rest are interpolated."""
COAST_X, COAST_Z = 108.0, 70.0
"""Half the size of the oval that the coast wanders around."""
SHELF = 20.0
"""From the shore to the deep ocean floor, on the open coast."""
SHELF_DEPTH = 3.4
BEACH_HEIGHT = 1.8
SHOULDER_HEIGHT = 8.5
START_HEIGHT = 11.0
"""Low enough that a Cataclysm dead on, or a second deep crater, can drown a tank."""
HEADLAND = 31.0
"""The least land around a start."""


def shape_island(chance: Chance, starts: Sequence[Place]) -> Terrain:
    columns, rows = WIDTH // SPACING + 1, DEPTH // SPACING + 1
    layers = (
        noise(chance, columns, rows, octaves)
        for octaves in ((7.0, 5.5, 1.2, 0.0), (1.0, 0.3, 0.0, 0.0), (1.0, 0.5, 0.1, 0.0), (1.0, 0.55, 0.12))
    )
    bays, ridge = _bays(chance, starts), _Ridge(chance)
    (ax, az), (bx, bz), (cx, cz) = starts
    grid = []
    for row, samples in zip(range(rows), zip(*layers, strict=False), strict=False):
        z = row * SPACING - DEPTH / 2
        near_bays = [bay for bay in bays if abs(z - bay[1]) < bay[2]]
        to_a, to_b, to_c = (z - az) * (z - az), (z - bz) * (z - bz), (z - cz) * (z - cz)
        line = []
        for column, coast, bluff, hill, crag in zip(range(columns), *samples, strict=False):
            x = column * SPACING - WIDTH / 2
            border = min(WIDTH / 2 - abs(x), DEPTH / 2 - abs(z))
            oval = _inside_oval(x, z)
            if border <= 2 or oval < -SHELF - 14:
                line.append(SEABED)
                continue
            home = sqrt(
                min((x - ax) * (x - ax) + to_a, (x - bx) * (x - bx) + to_b, (x - cx) * (x - cx) + to_c)
            )
            headland = HEADLAND - home + 2 * crag
            # Held back, so that no shallows reach the field's straight edge.
            outline = _soft_min(max(oval + coast, headland), border - SHELF + 2.5 * crag)
            inland = max(outline - _bite(near_bays, x, z), min(outline, headland))
            if inland < 0:
                height = _sea_floor(-inland, -outline)
            else:
                height = _land(inland, bluff, hill, crag)
                if home < 26:
                    height += (START_HEIGHT - height) * _ease((26 - home) / 21)
                if rise := ridge.height(x, z, crag):
                    height += rise * _ease((inland - 3) / 20) * _ease((home - 11) / 32)
            line.append(height if border > 6 else SEABED + (height - SEABED) * _ease((border - 2) / 4))
        grid.append(line)
    return Terrain(array("f", chain.from_iterable(doubled(grid))))


def _ease(share: float) -> float:
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


def _soft_min(a: float, b: float) -> float:
    return (a + b - sqrt((a - b) * (a - b) + 24)) / 2


def _inside_oval(x: float, z: float) -> float:
    """Roughly the metres to the oval's edge, negative outside it."""
    u, v = x * x / (COAST_X * COAST_X), z * z / (COAST_Z * COAST_Z)
    return (1 - sqrt(u + v)) * (COAST_Z + (COAST_X - COAST_Z) * u / (u + v + 0.3))


def _bays(chance: Chance, starts: Sequence[Place]) -> list[tuple[float, float, float]]:
    """The x, z and radius of a bite out of the coast between each two starts."""
    bearings = sorted(bearing_of(x / COAST_X, z / COAST_Z) for x, z in starts)
    bays = []
    for index, radius in enumerate(chance.shuffled((44.0, 37.0, 29.0))):
        arc = (bearings[index] - bearings[index - 1]) % 360
        x, z = compass(bearings[index] - arc * chance.between(0.38, 0.62))
        bays.append((x * COAST_X * 0.86, z * COAST_Z * 0.86, radius))
    return bays


def _bite(bays: Sequence[tuple[float, float, float]], x: float, z: float) -> float:
    bite = 0.0
    for bay_x, bay_z, radius in bays:
        inside = 1 - ((x - bay_x) * (x - bay_x) + (z - bay_z) * (z - bay_z)) / (radius * radius)
        if inside > 0:
            bite += 0.8 * radius * inside * inside
    return bite


def _sea_floor(offshore: float, outside: float) -> float:
    """Bays stay shallow, for the drop follows the outline that the island would have without them."""
    shallows = -SHELF_DEPTH * min(1.0, offshore / 14)
    return shallows + (SEABED + SHELF_DEPTH) * _ease(((offshore + 2 * outside) / 3 - 5) / (SHELF - 5))


def _land(inland: float, bluff: float, hill: float, crag: float) -> float:
    """A wide beach under a gentle bank, or where `bluff` is high, a narrow one under a rock face."""
    sheer = _ease((bluff - 0.3) * 2)
    beach, bank = 8 - 4 * sheer, 22 - 15 * sheer
    shore = 1 - min(1.0, inland / 16)
    rise = _ease((inland - beach + 2.2 * sheer * crag) / bank)
    return BEACH_HEIGHT * (1 - shore * shore) + rise * (SHOULDER_HEIGHT + 1.5 * sheer + 2.4 * hill)


class _Ridge:
    """A bent spine across the middle, with a grassy back, a craggy scarp and a pass."""

    def __init__(self, chance: Chance) -> None:
        self._x, self._z = chance.between(-8, 8), chance.between(-4, 4)
        self._along = compass(chance.between(25, 70) * chance.pick((1, -1)) + chance.pick((0, 180)))
        self._reach = chance.between(56, 68)
        self._bend = chance.between(-0.008, 0.008)
        self._top = chance.between(18, 22)
        self._pass = chance.between(0.15, 0.4) * chance.pick((1, -1))

    def height(self, x: float, z: float, crag: float) -> float:
        x, z = x - self._x, z - self._z
        along = x * self._along[0] + z * self._along[1]
        across = z * self._along[0] - x * self._along[1] + self._bend * along * along + 2.5 * crag
        along /= self._reach
        if not (-30 < across < 17 and -1 < along < 1):
            return 0.0
        flank = _ease(1 + across / 30) if across < 0 else _ease((17 - across) / 14)
        dip = 0.35 * _ease(1 - abs(along - self._pass) * 3.5)
        return flank * _ease((1 - abs(along)) * 1.8) * (self._top * (1 - dip) + 1.2 * crag)
