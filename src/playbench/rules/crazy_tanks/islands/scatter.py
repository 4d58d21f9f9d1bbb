"""Where a new island has its props."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.props import Prop, resting_place
from playbench.rules.crazy_tanks.geometry import Place, Vector, compass, map_distance
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.protocol.terms import Cargo
from playbench.rules.rng import Rng


def scatter_props(
    edition: Edition, terrain: Terrain, places: Sequence[Place], rng: Rng, own_crate: float | None
) -> list[Prop]:
    """Keeps clear of `places`, which are where the tanks stand. Each has a crate `own_crate` metres away.

    With None, the island has no crates at all.
    """
    starts = [terrain.point(*place) for place in places]
    scatter = _Scatter(edition, terrain, starts, rng)
    if own_crate is not None:
        for start in starts:
            scatter.own_crate(start, own_crate)
    for slot, kind in edition.props.items():
        for _ in range(kind.clumps if own_crate is not None or slot != "crate" else 0):
            scatter.clump(slot)
    return scatter.props


class _Scatter:
    def __init__(self, edition: Edition, terrain: Terrain, starts: Sequence[Vector], rng: Rng) -> None:
        self._kinds = edition.props
        self._terrain = terrain
        self._starts = starts
        self._rng = rng
        self.props: list[Prop] = []

    def own_crate(self, start: Vector, gap: float) -> None:
        """In the direction with the gentlest way there."""
        x, _, z = start

        def roughness(way: tuple[float, float]) -> float:
            route = (self._terrain.normal(x + way[0] * out, z + way[1] * out) for out in range(5, 21, 3))
            return max(1 - normal[1] for normal in route)

        way = min(map(compass, range(0, 360, 15)), key=roughness)
        self._add("crate", x + way[0] * gap, z + way[1] * gap, 1.0)

    def clump(self, slot: str) -> None:
        between = self._rng.between
        if any(self._try(slot, between(-115, 115), between(-78, 78)) for _ in range(60)):
            first = self.props[-1]
            for _ in range(self._kinds[slot].clump_size - 1):
                self._beside(first, first.radius + between(4, 8))

    def _beside(self, neighbour: Prop, gap: float) -> None:
        first = self._rng.between(0, 360)
        for turn in range(0, 360, 15):
            x, z = compass(first + turn)
            if self._try(neighbour.slot, neighbour.position[0] + x * gap, neighbour.position[2] + z * gap):
                return

    def _try(self, slot: str, x: float, z: float) -> bool:
        kind, spot = self._kinds[slot], self._terrain.point(x, z)
        if not kind.lowest <= spot[1] <= kind.highest:
            return False
        scale = self._rng.between(kind.smallest, kind.largest)
        radius = kind.base_radius * scale
        if (
            self._terrain.footing(x, z, radius)[1][1] < kind.flatness
            or any(map_distance(spot, start) < kind.start_gap for start in self._starts)
            or any(map_distance(spot, prop.position) < radius + prop.radius + 2 for prop in self.props)
        ):
            return False
        self._add(slot, x, z, scale)
        return True

    def _add(self, slot: str, x: float, z: float, scale: float) -> None:
        radius = self._kinds[slot].base_radius * scale
        position, turn = resting_place(self._terrain, x, z, radius), self._rng.between(0, 360)
        holds: Cargo | None = "repair" if slot == "crate" else None
        self.props.append(Prop(len(self.props), slot, position, scale, radius, turn, holds))
