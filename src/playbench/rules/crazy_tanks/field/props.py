"""Rocks, palms, cacti and crates."""

from playbench.rules.crazy_tanks.geometry import Vector
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.protocol.events import PropState
from playbench.rules.crazy_tanks.protocol.terms import Cargo


class Prop:
    def __init__(
        self,
        number: int,
        slot: str,
        position: Vector,
        scale: float,
        radius: float,
        turn: float,
        holds: Cargo | None,
    ) -> None:
        self.id = number
        self.slot = slot
        self.position = position
        self.scale = scale
        self.radius = radius
        self.turn = turn
        self.holds = holds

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
