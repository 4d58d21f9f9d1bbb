"""The destructible height field: one sample a metre, blended in between."""

from array import array
from math import ceil, floor, sqrt
from typing import NamedTuple

from playbench.rules.crazy_tanks.geometry import Place, Vector, unit
from playbench.rules.crazy_tanks.protocol.events import Patch

WIDTH = 260
DEPTH = 184
COLUMNS = WIDTH + 1
ROWS = DEPTH + 1
SEABED = -16.0
"""The level of the field's border, and of the ocean floor beyond it."""


class Terrain:
    def __init__(self, heights: "array[float]", peak: float | None = None, sea: float = 0.0) -> None:
        self.heights = heights
        self.sea = sea
        self.peak = max(heights) if peak is None else peak
        """No ground is higher."""
        self.changes = [(0, 0, WIDTH, DEPTH)]
        """The left, top, right and bottom of each change to the ground, from its making on."""

    def height(self, x: float, z: float) -> float:
        u = x + WIDTH / 2
        v = z + DEPTH / 2
        if not (0 <= u < WIDTH and 0 <= v < DEPTH):
            return SEABED
        column = int(u)
        row = int(v)
        u -= column
        heights = self.heights
        at = row * COLUMNS + column
        near = heights[at]
        near += (heights[at + 1] - near) * u
        far = heights[at + COLUMNS]
        far += (heights[at + COLUMNS + 1] - far) * u
        return near + (far - near) * (v - row)

    def point(self, x: float, z: float) -> Vector:
        return x, self.height(x, z), z

    def surface(self, x: float, z: float) -> Vector:
        """On the ground, or on the sea where that is higher."""
        return x, max(self.sea, self.height(x, z)), z

    def footing(self, x: float, z: float, reach: float) -> tuple[float, Vector]:
        """The height and the up of a flat-bottomed thing that extends `reach` each way."""
        west, east = self.height(x - reach, z), self.height(x + reach, z)
        north, south = self.height(x, z - reach), self.height(x, z + reach)
        level = max(self.height(x, z), (west + east + north + south) / 4)
        return level, unit((west - east, 2 * reach, north - south))

    def normal(self, x: float, z: float) -> Vector:
        return self.footing(x, z, 1.0)[1]

    def dig(self, x: float, z: float, radius: float, depth: float, bedrock: float) -> int:
        """Sinks a soft-lipped bowl, or heaps a mound if `depth` is negative. Returns the samples visited."""
        u, v = x + WIDTH / 2, z + DEPTH / 2
        left, right = max(1, ceil(u - radius)), min(WIDTH - 1, floor(u + radius))
        top, bottom = max(1, ceil(v - radius)), min(DEPTH - 1, floor(v + radius))
        if left > right or top > bottom or not radius * radius:
            return 0
        heights, area = self.heights, radius * radius
        across = [(column - u) * (column - u) / area for column in range(left, right + 1)]
        for row in range(top, bottom + 1):
            room = 1 - (row - v) * (row - v) / area
            for at, taken in enumerate(across, row * COLUMNS + left):
                inside = room - taken
                if inside > 0:
                    heights[at] = max(bedrock, heights[at] - depth * inside * sqrt(inside))
            if depth < 0:
                self.peak = max(self.peak, *heights[row * COLUMNS + left : row * COLUMNS + right + 1])
        self.changes.append((left, top, right, bottom))
        return len(across) * (bottom - top + 1)

    def patch_since(self, changes: int) -> "tuple[Patch, array[float]]":
        """The rectangle that holds all but the first so many changes, and a copy of its heights."""
        lefts, tops, rights, bottoms = zip(*self.changes[changes:], strict=True)
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        patch = array("f")
        for row in range(top, bottom + 1):
            patch += self.heights[row * COLUMNS + left : row * COLUMNS + right + 1]
        return {"column": left, "row": top, "columns": right - left + 1, "rows": bottom - top + 1}, patch


class Landscape(NamedTuple):
    """A new island, before anything stands on it."""

    island: str
    terrain: Terrain
    starts: list[Place]
    vent: Place | None = None
