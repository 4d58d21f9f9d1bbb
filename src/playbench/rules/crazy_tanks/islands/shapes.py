"""The islands' drawings. Each is drawn one way round, and `shaping.py` mirrors, bends and roughens it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from playbench.rules.crazy_tanks.editions.tables import Spot
from playbench.rules.crazy_tanks.geometry import Place, compass
from playbench.rules.crazy_tanks.islands.landforms import (
    Disc,
    Landform,
    Limb,
    bank,
    ease,
    inside_oval,
    joined,
    ribs,
    terraced,
)
from playbench.rules.rng import Rng
from playbench.rules.trig import length


class Shape:
    """It is drawn round three starts. Released editions name it, so a changed drawing is a new class."""

    vent: Place | None = None
    bend = 1.0
    """How much its outline wanders."""

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        self.level_reach = 22.0
        """How far round each start the ground is drawn towards the starts' height."""
        self.starts = [(spot.x + rng.between(-4, 4), spot.z + rng.between(-2, 2)) for spot in starts]
        self._upland = upland

    def inland(self, x: float, z: float) -> float:
        raise NotImplementedError

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        """The height above the beach. The last three are noise from about -1 to 1, `crag` the finest."""
        raise NotImplementedError


class Ridge(Shape):
    """A spine with a grassy back, a craggy scarp and a pass. Shots go over it."""

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        super().__init__(starts, upland, rng)
        west, east, south = self.starts
        self._land = (
            Limb(west, (-18, 4), 42, 36),
            Limb((-24, -38), (2, 20), 36, 42),
            Limb((10, -4), east, 30, 42),
            Limb((0, 22), south, 30, 39),
        )
        self._along = compass(rng.between(150, 172))
        self._bend = rng.between(-0.005, 0.003)
        self._top = rng.between(17, 20)
        self._pass = rng.between(0.1, 0.4) * rng.pick((1, -1))

    def inland(self, x: float, z: float) -> float:
        return joined(self._land, x, z)

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        shoulder = bank(inland, bluff, crag, 31) * (self._upland - 1 + 2.4 * hill)
        x, z = x + 10, z + 4
        along = x * self._along[0] + z * self._along[1]
        across = z * self._along[0] - x * self._along[1] + self._bend * along * along + 2.5 * crag
        along /= 72
        if not (-40 < across < 17 and -1 < along < 1):
            return shoulder
        flank = ease(1 + across / 40) if across < 0 else ease((17 - across) / 15)
        crest = self._top * (1 - 0.4 * ease(1 - abs(along - self._pass) * 4)) + 1.6 * crag
        return shoulder + flank * ease((1 - abs(along)) * 2.4) * crest * ease((inland - 3) / 18)


class Atoll(Shape):
    """A ring of sand round a lagoon, with three dunes. Nothing is in the way, and a miss is a splash."""

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        super().__init__(starts, upland, rng)
        self._dunes = [self._dune(*start) for start in self.starts]
        self._tails = [Disc(*start, 50) for start in self.starts]
        self._channels = [Disc(rng.between(-30, 30), 60, 15), Disc(rng.pick((-66, 66)), -42, 13)]
        self._cay = Disc(rng.between(-22, 22), rng.between(6, 20), rng.between(4, 7))

    @staticmethod
    def _dune(x: float, z: float) -> Limb:
        """It lies along the ring."""
        run_x, run_z = -z * 2.4, x
        stretch = 10 / length(run_x, run_z)
        return Limb(
            (x - run_x * stretch, z - run_z * stretch), (x + run_x * stretch, z + run_z * stretch), 29, 29
        )

    def inland(self, x: float, z: float) -> float:
        ring = 10 - abs(inside_oval(x, z, 96, 62))
        for channel in self._channels:
            ring = min(ring, -channel.inland(x, z))
        return max(ring, joined(self._dunes, x, z), self._cay.inland(x, z))

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        if inland < 3:
            return 0.0
        # Steep towards the ocean and the lagoon, and long and gentle along the ring.
        tail = max([dune.inland(x, z) for dune in self._tails])
        dune = ease((tail + crag) / 38) * ease((inland - 3 + bluff) / 21)
        return dune * (self._upland + hill) + ease((inland - 3) / 6) * (1 - dune) * (1.2 + hill)


class Volcano(Shape):
    """A ribbed cone between three old lava flows. Only a high lob clears it, and the wind has time."""

    vent: Place | None = (0.0, 16.0)

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        super().__init__(starts, upland, rng)
        self._flows = [Limb((0, 16), start, 20, 35) for start in self.starts]
        self._land: list[Landform] = [Disc(0, 16, 58), *self._flows]
        self._top = rng.between(43, 47)
        self._twist = rng.fraction()
        self._breach = compass(rng.between(0, 360))

    def inland(self, x: float, z: float) -> float:
        return joined(self._land, x, z)

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        along = max([flow.inland(x, z) for flow in self._flows])
        flow = bank(along + 2.5 * crag, bluff + 0.2, crag, 25) * (self._upland + 1.5 * hill)
        z -= 16
        out = length(x, z)
        if out > 56:
            return flow
        rim = self._top - 5 * ease((x * self._breach[0] + z * self._breach[1] - 6) / 7) + 0.8 * crag
        if out < 13:
            return self._top - 11 + (rim - self._top + 11) * ease((out - 6.5) / 6.5)
        up = (56 - out) / 43
        gully = (1 - ribs(x, z, 11, self._twist + 0.3 * hill)) * 15 * up * (1 - up)
        cone = (rim * up * (0.5 + 0.5 * up) - gully) * ease(inland / 6)
        return max(cone, flow) + max(0.0, 5 - abs(cone - flow)) * min(1.0, flow / 5, up * 4) / 4


class TwinPeaks(Shape):
    """Two horns with a pass between them, through which a flat shot can be threaded."""

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        super().__init__(starts, upland, rng)
        west, east, south = self.starts
        north_peak, south_peak = (rng.between(-22, -12), -33.0), (rng.between(22, 32), 33.0)
        tops = rng.shuffled((50.0, 45.0))
        self._peaks = [
            (*place, top, rng.fraction()) for place, top in zip((north_peak, south_peak), tops, strict=True)
        ]
        self._land = (
            Limb(west, north_peak, 37, 38),
            Limb(east, south_peak, 37, 38),
            Limb(south, (8, 0), 34, 26),
        )

    def inland(self, x: float, z: float) -> float:
        return joined(self._land, x, z)

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        height = meadow = bank(inland, bluff, crag, 26) * (self._upland - 1 + 2 * hill)
        for peak_x, peak_z, top, twist in self._peaks:
            out = length(x - peak_x, z - peak_z)
            if out < 42:
                up = max(0.0, 1 - out / (31 + 11 * ribs(x - peak_x, z - peak_z, 5, twist + 0.2 * hill)))
                height += (top - meadow + 2 * crag) * up * (0.45 + 0.55 * up) * ease(inland / 8)
        return height


class Archipelago(Shape):
    """An isle each, with sea stacks between them that stop a careless shot."""

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        super().__init__(starts, upland, rng)
        self._isles = [Disc(x, z, 34) for x, z in self.starts]
        spots = (
            (-12, 24, 15),
            (24, -8, 13),
            (34, 44, 19),
            (82, 38, 14),
            (-94, -34, 12),
            (24, -58, 9),
            (-10, 62, 8),
        )
        self._stacks = [
            (
                Disc(x + rng.between(-5, 5), z + rng.between(-4, 4), radius),
                radius * rng.between(1.0, 2.0),
            )
            for x, z, radius in spots
        ]
        self._land = [*self._isles, *(stack for stack, _ in self._stacks)]

    def inland(self, x: float, z: float) -> float:
        return max([part.inland(x, z) for part in self._land])

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        for stack, top in self._stacks:
            if (inside := stack.inland(x, z)) > 0:
                sheer = ease((inside - 2.5 + 1.2 * crag) / 5.5)
                return top * sheer * (0.75 + 0.25 * ease(inside / stack.radius))
        return bank(inland, bluff + 0.3, crag, 24) * (self._upland + 1.2 * hill)


class Canyon(Shape):
    """A tableland with buttes, split in three by a gorge that swallows any short shot."""

    def __init__(self, starts: Sequence[Spot], upland: float, rng: Rng) -> None:
        super().__init__(starts, upland, rng)
        sway = rng.between(8, 15)
        fork = (rng.between(-6, 6), 2.0)
        courses = (
            (fork, (sway, 30), (-sway, 56), (0, 96)),
            (fork, (-32, -2 - sway / 2), (-56, -32), (-80, -34), (-126, -64)),
            (fork, (34, -10 + sway / 2), (54, -36), (66, -60), (84, -96)),
        )
        self._river = [Limb(start, end, 4.5, 4.5) for course in courses for start, end in pairwise(course)]
        self._buttes = [
            Disc(x + rng.between(-3, 3), z + rng.between(-3, 3), rng.between(9, 12))
            for x, z in ((-38, 44), (38, 44), (-40, -54), (88, -16), (-92, -4))
        ]

    def inland(self, x: float, z: float) -> float:
        over_x, over_z = abs(x) - 72, abs(z) - 38
        table = 35 - (length(over_x, over_z) if over_x > 0 < over_z else max(over_x, over_z))
        return min(table, -max([reach.inland(x, z) for reach in self._river])) if table > -5 else table

    def relief(self, x: float, z: float, inland: float, bluff: float, hill: float, crag: float) -> float:
        walls = ease((inland - 1 + 1.6 * crag) / (15 - 3 * bluff))
        butte = ease((max([butte.inland(x, z) for butte in self._buttes]) + 4 + 2 * crag) / 10)
        return terraced(walls * self._upland, self._upland / 2) + walls * (
            1.2 * hill + terraced(16 * butte, 8)
        )


SHAPES: Mapping[str, type[Shape]] = {
    "ridge": Ridge,
    "atoll": Atoll,
    "volcano": Volcano,
    "twin-peaks": TwinPeaks,
    "archipelago": Archipelago,
    "canyon": Canyon,
}
