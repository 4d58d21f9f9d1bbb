"""Raises a drawing into an island."""

from dataclasses import replace
from typing import Final
from zlib import crc32

from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.islands.drawn.distances import DistanceField
from playbench.rules.crazy_tanks.islands.drawn.drawing import HILL, WATER, read_drawing
from playbench.rules.crazy_tanks.islands.drawn.starts import ISLE_ROOM, starts_on_land, with_isles
from playbench.rules.crazy_tanks.islands.landforms import Disc, bank, ease, joined
from playbench.rules.crazy_tanks.islands.shapes import Shape
from playbench.rules.crazy_tanks.islands.shaping import raise_ground
from playbench.rules.crazy_tanks.physics.terrain import Landscape
from playbench.rules.crazy_tanks.protocol.terms import Lack
from playbench.rules.rng import Rng
from playbench.rules.trig import clamp

LEAST_PAD: Final = 17.0
"""Narrower land than this is widened under a start."""
FULL_PAD: Final = 26.0
"""With this much room, the starts are as high as a built-in island's."""
LACKS: Final[dict[Lack, str]] = {
    "land": "That drawn island has no land that is broad enough for a tank.",
    "room": "That drawn island is too small: two tanks need land that is farther apart.",
}


class DrawnIsland(Shape):
    """Its ground depends on the drawing and the number of tanks, and not on a match's seed."""

    bend = 0.25

    def __init__(self, code: str, edition: Edition, tanks: int) -> None:
        scenery, cells = read_drawing(code, edition.islands)
        # With no oval of shallows, the shelf follows the drawn coast.
        self._scenery = replace(edition.islands[scenery], shallows_x=1.0, shallows_z=1.0)
        self._rng = Rng(crc32(bytes(cells)))
        self._land = DistanceField([cell != WATER for cell in cells])
        self._hills = DistanceField([cell == HILL for cell in cells])
        found = starts_on_land(self._land, self._hills, tanks)
        self.on_land = len(found.places)
        """How many of the starts are on what was drawn."""
        pad = max(LEAST_PAD, found.room)
        upland = edition.terrain.upland * pad / FULL_PAD
        super().__init__((), upland, self._rng)
        self.starts = with_isles(found, self._land, tanks) if self.on_land > 1 else []
        self.level_reach = min(self.level_reach, pad - 1)
        self.rules = replace(
            edition.terrain, upland=max(1.0, upland), own_crate=min(edition.terrain.own_crate, pad - 8)
        )
        self._pads = [
            Disc(x, z, pad if seat < self.on_land else max(pad, ISLE_ROOM))
            for seat, (x, z) in enumerate(self.starts)
        ]
        # Broad land has long beaches, and thin land cliffs.
        self._bank = clamp(0.9 * self._land.deepest, 12.0, 27.0)

    @property
    def lack(self) -> Lack | None:
        """What it needs before a match can be played on it."""
        return None if self.on_land > 1 else "room" if self.on_land else "land"

    def landscape(self) -> Landscape:
        return raise_ground(self._scenery, self, self.rules, self._rng)

    def inland(self, x: float, z: float) -> float:
        return max(self._land.at(x, z) + 1.5, joined(self._pads, x, z))

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        meadow = bank(inland + 1.5, bluff, crag, self._bank) * (self._upland - 1 + 2 * hill)
        inside = self._hills.at(x, z) + 1.2 * crag
        if inside < -6:
            return meadow
        # A narrow stroke stands out at once, and a broad patch goes on climbing to a peak.
        rise = 9 * ease((inside + 6) / 12) + (22 + 4 * hill + 2 * crag) * ease(inside / 30)
        clear = ease((self.level_reach / 2 - joined(self._pads, x, z)) / 20)
        return meadow + rise * clear * ease(inland / 9)
