"""Rocks, palms, cacti and crates: where they stand, and what becomes of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.space import Ball, Vector, bearing_to, compass, distance, span
from playbench.rules.crazy_tanks.terrain import Terrain
from playbench.rules.game import Event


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
    "crate": Habitat(2, 1, (1.0, 14.0), 0.95, (1.0, 1.0), 1.8, 32),
    "rock": Habitat(8, 2, (-1.2, 30.0), 0.88, (0.55, 1.3), 3.6, 26),
    "palm": Habitat(11, 3, (1.0, 8.0), 0.88, (0.75, 1.15), 1.2, 20),
    "cactus": Habitat(7, 2, (8.5, 30.0), 0.9, (0.7, 1.15), 1.4, 12),
}
OWN_CRATE = 23.0
"""Each start has a crate this far away, which is one turn's drive."""


@dataclass
class Prop:
    id: int
    slot: str
    position: Vector
    scale: float
    turn: float

    @property
    def radius(self) -> float:
        return HABITATS[self.slot].radius * self.scale


class Scenery:
    def __init__(
        self, terrain: Terrain, starts: Sequence[Vector], chance: Chance, events: list[Event]
    ) -> None:
        self._terrain = terrain
        self._events = events
        self.props: list[Prop] = []
        for start in starts:
            self._place_own_crate(start, chance)
        for slot, habitat in HABITATS.items():
            for _ in range(habitat.clumps):
                self._place_clump(slot, starts, chance)
        self.rocks = self._rock_balls()
        events.append({"kind": "scenery", "props": [vars(prop).copy() for prop in self.props]})

    def of(self, slot: str) -> list[Prop]:
        return [prop for prop in self.props if prop.slot == slot]

    def remove(self, prop: Prop, cause: Vector) -> None:
        """A palm topples away from the cause."""
        self.props.remove(prop)
        self._report(prop, "fallen" if prop.slot == "palm" else "destroyed", bearing_to(cause, prop.position))

    def collect(self, crate: Prop) -> None:
        self.props.remove(crate)
        self._report(crate, "collected")

    def shake(self, centre: Vector, radius: float) -> None:
        """After a crater: plants in it go, rocks break near its middle, and the rest drop with the ground."""
        for prop in [prop for prop in self.props if span(centre, prop.position) < radius + prop.radius + 2]:
            rest = self._rest(prop.position[0], prop.position[2], prop.radius)
            if prop.slot == "rock":
                lost = distance(centre, prop.position) < prop.radius + radius / 2
            else:
                lost = prop.slot != "crate" or rest[1] < 0
            if lost:
                self.remove(prop, centre)
            elif rest != prop.position:
                prop.position = rest
                self._report(prop, "dropped")
        self.rocks = self._rock_balls()

    def _rock_balls(self) -> list[Ball]:
        return [Ball(*rock.position, rock.radius) for rock in self.of("rock")]

    def _report(self, prop: Prop, change: str, bearing: float = 0.0) -> None:
        self._events.append(
            {
                "kind": "prop",
                "id": prop.id,
                "slot": prop.slot,
                "change": change,
                "position": prop.position,
                "bearing": bearing,
            }
        )

    def _rest(self, x: float, z: float, radius: float) -> Vector:
        """Sunk to the lowest ground under its base, so that no side hangs in the air."""
        base = ((0, 0), (radius, 0), (-radius, 0), (0, radius), (0, -radius))
        return x, min(self._terrain.height(x + dx, z + dz) for dx, dz in base), z

    def _place_own_crate(self, start: Vector, chance: Chance) -> None:
        """In the direction with the gentlest way there."""
        ways = [compass(bearing) for bearing in range(0, 360, 15)]

        def roughness(way: tuple[float, float]) -> float:
            route = (
                self._terrain.normal(start[0] + way[0] * out, start[2] + way[1] * out)
                for out in range(5, 27, 3)
            )
            return max(1 - normal[1] for normal in route)

        x, z = min(ways, key=roughness)
        self._add("crate", start[0] + x * OWN_CRATE, start[2] + z * OWN_CRATE, 1.0, chance)

    def _place_clump(self, slot: str, starts: Sequence[Vector], chance: Chance) -> None:
        for _ in range(60):
            if self._place(slot, chance.between(-115, 115), chance.between(-78, 78), starts, chance):
                first = self.props[-1]
                for _ in range(HABITATS[slot].clump_size - 1):
                    self._place_near(
                        slot, first.position, first.radius + chance.between(4, 8), starts, chance
                    )
                return

    def _place_near(
        self, slot: str, centre: Vector, gap: float, starts: Sequence[Vector], chance: Chance
    ) -> None:
        first = chance.between(0, 360)
        for turn in range(0, 360, 15):
            x, z = compass(first + turn)
            if self._place(slot, centre[0] + x * gap, centre[2] + z * gap, starts, chance):
                return

    def _place(self, slot: str, x: float, z: float, starts: Sequence[Vector], chance: Chance) -> bool:
        habitat, spot = HABITATS[slot], self._terrain.point(x, z)
        if not habitat.heights[0] <= spot[1] <= habitat.heights[1]:
            return False
        scale = chance.between(*habitat.scales)
        radius = habitat.radius * scale
        if (
            self._terrain.footing(x, z, radius)[1][1] < habitat.level
            or any(span(spot, start) < habitat.elbow_room for start in starts)
            or any(span(spot, prop.position) < radius + prop.radius + 2 for prop in self.props)
        ):
            return False
        self._add(slot, x, z, scale, chance)
        return True

    def _add(self, slot: str, x: float, z: float, scale: float, chance: Chance) -> None:
        position = self._rest(x, z, HABITATS[slot].radius * scale)
        self.props.append(Prop(len(self.props), slot, position, scale, chance.between(0, 360)))
