"""The zones that incendiary shells leave burning."""

from playbench.rules.crazy_tanks.editions.tables import FireRules
from playbench.rules.crazy_tanks.geometry import Vector, map_distance
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.protocol.events import Event


class Fire:
    def __init__(self, number: int, position: Vector, owner: int, actions: int) -> None:
        self.id = number
        self.position = position
        self.owner = owner
        self.actions = actions


class Fires:
    def __init__(self, rules: FireRules, terrain: Terrain, events: list[Event]) -> None:
        self._rules = rules
        self._terrain = terrain
        self._events = events
        self.lit = 0
        self.burning: list[Fire] = []

    def light(self, x: float, z: float, owner: int) -> None:
        position = self._terrain.point(x, z)
        if position[1] >= self._terrain.sea:
            self.lit += 1
            self.burning.append(Fire(self.lit, position, owner, self._rules.actions))
            self._events.append({"kind": "ignite", "id": self.lit, "position": position})

    def at(self, point: Vector) -> Fire | None:
        """One fire that burns there, however many overlap. Nothing burns in the sea."""
        if point[1] < self._terrain.sea:
            return None
        return next(
            (fire for fire in self.burning if map_distance(fire.position, point) <= self._rules.radius), None
        )

    def follow_ground(self) -> None:
        for fire in self.burning[:]:
            fire.position = self._terrain.point(fire.position[0], fire.position[2])
            if fire.position[1] < self._terrain.sea:
                self._put_out(fire, doused=True)

    def burn_down(self) -> None:
        for fire in self.burning[:]:
            fire.actions -= 1
            if fire.actions <= 0:
                self._put_out(fire, doused=False)

    def _put_out(self, fire: Fire, doused: bool) -> None:
        self.burning.remove(fire)
        self._events.append({"kind": "fire-out", "id": fire.id, "position": fire.position, "doused": doused})
