"""Rocks, palms, cacti and crates, and where a new island has them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playbench.rules.crazy_tanks.islands.landforms import Place
from playbench.rules.crazy_tanks.protocol.events import PropState
from playbench.rules.crazy_tanks.protocol.terms import Cargo
from playbench.rules.crazy_tanks.space import Vector, compass, span
from playbench.rules.crazy_tanks.terrain import Terrain
from playbench.rules.rng import Rng


class Habitat(NamedTuple):
    clumps: int
    clump_size: int
    heights: tuple[float, float]
    level: float
    """The least that the ground's normal points up."""
    scales: tuple[float, float]
    radius: float
    """Of its base, at scale 1."""
    elbow_room: float
    """Kept clear around the starts."""


HABITATS = {
    "crate": Habitat(2, 1, (1.0, 20.0), 0.95, (1.0, 1.0), 1.8, 32),
    "rock": Habitat(8, 2, (-1.2, 30.0), 0.88, (0.55, 1.3), 3.6, 27),
    "palm": Habitat(13, 3, (1.0, 18.0), 0.86, (0.75, 1.15), 1.2, 23),
    "cactus": Habitat(7, 2, (8.5, 32.0), 0.88, (0.7, 1.15), 1.4, 12),
}
OWN_CRATE = 17.0
"""Each start has a crate this far away, within one turn's drive."""


@dataclass
class Prop:
    id: int
    slot: str
    position: Vector
    scale: float
    turn: float
    holds: Cargo | None = None

    @property
    def radius(self) -> float:
        return HABITATS[self.slot].radius * self.scale

    def state(self) -> PropState:
        return {
            "id": self.id,
            "slot": self.slot,
            "position": self.position,
            "scale": self.scale,
            "turn": self.turn,
            "holds": self.holds,
        }


def resting_place(terrain: Terrain, x: float, z: float, radius: float) -> Vector:
    """Sunk to the lowest ground under a prop's base, so that no side hangs in the air."""
    base = ((0, 0), (radius, 0), (-radius, 0), (0, radius), (0, -radius))
    return x, min(terrain.height(x + dx, z + dz) for dx, dz in base), z


def scatter_props(terrain: Terrain, places: Sequence[Place], chance: Rng, crates: bool = True) -> list[Prop]:
    """Keeps clear of `places`, which are where the tanks stand."""
    starts = [terrain.point(*place) for place in places]
    scatter = _Scatter(terrain, starts, chance)
    for start in starts if crates else ():
        scatter.own_crate(start)
    for slot, habitat in HABITATS.items():
        for _ in range(habitat.clumps if crates or slot != "crate" else 0):
            scatter.clump(slot)
    return scatter.props


class _Scatter:
    def __init__(self, terrain: Terrain, starts: Sequence[Vector], chance: Rng) -> None:
        self._terrain = terrain
        self._starts = starts
        self._chance = chance
        self.props: list[Prop] = []

    def own_crate(self, start: Vector) -> None:
        """In the direction with the gentlest way there."""
        x, _, z = start

        def roughness(way: tuple[float, float]) -> float:
            route = (self._terrain.normal(x + way[0] * out, z + way[1] * out) for out in range(5, 21, 3))
            return max(1 - normal[1] for normal in route)

        way = min(map(compass, range(0, 360, 15)), key=roughness)
        self._add("crate", x + way[0] * OWN_CRATE, z + way[1] * OWN_CRATE, 1.0)

    def clump(self, slot: str) -> None:
        between = self._chance.between
        if any(self._try(slot, between(-115, 115), between(-78, 78)) for _ in range(60)):
            first = self.props[-1]
            for _ in range(HABITATS[slot].clump_size - 1):
                self._beside(first, first.radius + between(4, 8))

    def _beside(self, neighbour: Prop, gap: float) -> None:
        first = self._chance.between(0, 360)
        for turn in range(0, 360, 15):
            x, z = compass(first + turn)
            if self._try(neighbour.slot, neighbour.position[0] + x * gap, neighbour.position[2] + z * gap):
                return

    def _try(self, slot: str, x: float, z: float) -> bool:
        habitat, spot = HABITATS[slot], self._terrain.point(x, z)
        if not habitat.heights[0] <= spot[1] <= habitat.heights[1]:
            return False
        scale = self._chance.between(*habitat.scales)
        radius = habitat.radius * scale
        if (
            self._terrain.footing(x, z, radius)[1][1] < habitat.level
            or any(span(spot, start) < habitat.elbow_room for start in self._starts)
            or any(span(spot, prop.position) < radius + prop.radius + 2 for prop in self.props)
        ):
            return False
        self._add(slot, x, z, scale)
        return True

    def _add(self, slot: str, x: float, z: float, scale: float) -> None:
        position = resting_place(self._terrain, x, z, HABITATS[slot].radius * scale)
        self.props.append(
            Prop(
                len(self.props),
                slot,
                position,
                scale,
                self._chance.between(0, 360),
                "repair" if slot == "crate" else None,
            )
        )
