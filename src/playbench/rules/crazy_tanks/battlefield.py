"""The island with all that is on it, and the harm and help that come to tanks there."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.fire import FIRE_DAMAGE, Fires
from playbench.rules.crazy_tanks.props import Prop
from playbench.rules.crazy_tanks.scenery import Scenery
from playbench.rules.crazy_tanks.space import Ball, Vector, bearing_to, span
from playbench.rules.crazy_tanks.tank import FOOTPRINT, HULL_RADIUS, MAX_ARMOUR, Tank
from playbench.rules.crazy_tanks.terrain import Terrain
from playbench.rules.game import Event

CRATE_REPAIR = 20


class Battlefield:
    def __init__(
        self, terrain: Terrain, tanks: list[Tank], starts: Sequence[Vector], props: list[Prop]
    ) -> None:
        self.events: list[Event] = []
        self.terrain = terrain
        self.tanks = tanks
        self.scenery = Scenery(terrain, props, self.events)
        self.fires = Fires(terrain, self.events)
        for tank, (x, _, z) in zip(tanks, starts, strict=True):
            self.stand(tank, x, z)
            tank.target = (tank.seat + 1) % len(tanks)
            tank.heading = tank.bearing = bearing_to(tank.position, starts[tank.target])

    def living(self) -> list[Tank]:
        return [tank for tank in self.tanks if tank.alive]

    def obstacles(self, but: Tank) -> list[Ball]:
        return [tank.ball for tank in self.tanks if tank is not but] + self.scenery.rocks

    def stand(self, tank: Tank, x: float, z: float) -> None:
        level, tank.normal = self.terrain.footing(x, z, FOOTPRINT)
        tank.position = (x, level, z)

    def hurt(self, tank: Tank, damage: int, cause: str, by: int, direct: bool = False) -> None:
        amount = min(damage, tank.armour)
        if amount <= 0:
            return
        tank.armour -= amount
        if by != tank.seat:
            tank.attacker = by
        self.tell("damage", tank, amount=amount, cause=cause, by=by, direct=direct)
        if not tank.armour:
            self._destroy(tank, "wrecked")

    def drown_if_under(self, tank: Tank) -> None:
        if tank.alive and tank.submerged:
            self._destroy(tank, "drowned")

    def run_over(self, tank: Tank) -> None:
        """Collects the crates and flattens the plants that a tank touches."""
        x = tank.position[0]
        for prop in [prop for prop in self.scenery.props if abs(prop.position[0] - x) < 2 * HULL_RADIUS]:
            if prop.slot == "rock" or span(prop.position, tank.position) > HULL_RADIUS + prop.radius:
                continue
            if prop.slot == "crate" and tank.alive:
                amount = min(CRATE_REPAIR, MAX_ARMOUR - tank.armour)
                tank.armour += amount
                self.scenery.collect(prop)
                self.tell("repair", tank, amount=amount)
            else:
                self.scenery.remove(prop, tank.position)

    def burn(self) -> bool:
        """Ends an action for the fires, and says whether they hurt anyone."""
        caught = [(tank, fire) for tank in self.living() if (fire := self.fires.at(tank.position))]
        for tank, fire in caught:
            self.hurt(tank, FIRE_DAMAGE, "fire", fire.owner)
        self.fires.burn_down()
        return bool(caught)

    def tell(self, kind: str, tank: Tank, **details: object) -> None:
        self.events.append({"kind": kind, "seat": tank.seat, "position": tank.position, **details})

    def _destroy(self, tank: Tank, fate: str) -> None:
        tank.armour, tank.fate = 0, fate
        self.tell("destroyed", tank, fate=fate)
