"""Shapes a new island: a coast with bays, beaches, grassy shoulders, bluffs and a ridge."""

from array import array
from itertools import chain
from math import sqrt

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.noise import doubled, noise
from playbench.rules.crazy_tanks.space import compass
from playbench.rules.crazy_tanks.terrain import DEPTH, SEABED, WIDTH, Terrain

SPACING = 2
"""Metres between the samples that are shaped. The rest are interpolated."""
COAST_X, COAST_Z = 108.0, 70.0
"""Half the size of the oval that the coast wanders around."""
SHELF = 15.0
SHELF_DEPTH = 3.4
BEACH_HEIGHT = 1.8
SHOULDER_HEIGHT = 8.0


def shape_island(chance: Chance) -> Terrain:
    columns, rows = WIDTH // SPACING + 1, DEPTH // SPACING + 1
    coast = noise(chance, columns, rows, (8.0, 4.5, 1.0, 0.0))
    bluffs = noise(chance, columns, rows, (1.0, 0.3, 0.0, 0.0))
    hills = noise(chance, columns, rows, (1.0, 0.5, 0.1, 0.0))
    crags = noise(chance, columns, rows, (1.0, 0.55, 0.12))
    bays, ridge = _bays(chance), _Ridge(chance)
    grid = []
    for row in range(rows):
        z = row * SPACING - DEPTH / 2
        near_bays = [bay for bay in bays if abs(z - bay[1]) < bay[2]]
        line = []
        for column in range(columns):
            x = column * SPACING - WIDTH / 2
            inland = _inside_oval(x, z) + coast[row][column]
            for bay_x, bay_z, radius in near_bays:
                inside = 1 - ((x - bay_x) * (x - bay_x) + (z - bay_z) * (z - bay_z)) / (radius * radius)
                if inside > 0:
                    inland -= 0.62 * radius * inside * inside
            if inland < 0:
                height = _sea_floor(-inland)
            else:
                crag = crags[row][column]
                height = _land(inland, bluffs[row][column], hills[row][column], crag)
                height += ridge.height(x, z, crag) * _ease(inland / 22)
            border = min(WIDTH / 2 - abs(x), DEPTH / 2 - abs(z))
            line.append(height if border > 16 else SEABED + (height - SEABED) * _ease((border - 2) / 14))
        grid.append(line)
    return Terrain(array("f", chain.from_iterable(doubled(grid))))


def _ease(share: float) -> float:
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


def _inside_oval(x: float, z: float) -> float:
    """Roughly the metres to the oval's edge, negative outside it."""
    u, v = x * x / (COAST_X * COAST_X), z * z / (COAST_Z * COAST_Z)
    return (1 - sqrt(u + v)) * (COAST_Z + (COAST_X - COAST_Z) * u / (u + v + 0.3))


def _bays(chance: Chance) -> list[tuple[float, float, float]]:
    """The x, z and radius of three bites out of the coast."""
    first = chance.between(0, 360)
    bays = []
    for index, radius in enumerate((42.0, 33.0, 26.0)):
        x, z = compass(first + 120 * index + chance.between(-25, 25))
        bays.append((x * COAST_X * 0.88, z * COAST_Z * 0.88, radius))
    return bays


def _sea_floor(offshore: float) -> float:
    shallows = -SHELF_DEPTH * min(1.0, offshore / SHELF)
    return shallows + (SEABED + SHELF_DEPTH) * _ease((offshore - 8) / 18)


def _land(inland: float, bluff: float, hill: float, crag: float) -> float:
    """A wide beach under a gentle bank, or where `bluff` is high, a narrow one under a rock face."""
    sheer = _ease((bluff - 0.1) * 2)
    beach, bank = 9 - 5 * sheer, 24 - 18 * sheer
    shore = 1 - min(1.0, inland / 16)
    rise = _ease((inland - beach + 2.2 * sheer * crag) / bank)
    return BEACH_HEIGHT * (1 - shore * shore) + rise * (SHOULDER_HEIGHT + 2 * sheer + 2.6 * hill)


class _Ridge:
    """A bent spine across the middle, with a grassy back and a craggy scarp."""

    def __init__(self, chance: Chance) -> None:
        self._x, self._z = chance.between(-14, 14), chance.between(-8, 8)
        self._along = compass(chance.between(-55, 55) + chance.pick((0, 180)))
        self._reach = chance.between(52, 66)
        self._bend = chance.between(-0.009, 0.009)
        self._top = chance.between(16, 21)
        self._saddle = chance.between(-0.35, 0.35)

    def height(self, x: float, z: float, crag: float) -> float:
        x, z = x - self._x, z - self._z
        along = x * self._along[0] + z * self._along[1]
        across = z * self._along[0] - x * self._along[1] + self._bend * along * along + 2.5 * crag
        along /= self._reach
        if not (-30 < across < 17 and -1 < along < 1):
            return 0.0
        flank = _ease(1 + across / 30) if across < 0 else _ease((17 - across) / 14)
        pass_depth = 0.35 * _ease(1 - abs(along - self._saddle) * 3.5)
        return flank * _ease((1 - abs(along)) * 1.8) * (self._top * (1 - pass_depth) + 1.2 * crag)
