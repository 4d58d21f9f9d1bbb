"""The island with all that is on it, and the harm and help that come to tanks there."""

from collections.abc import Sequence
from typing import NamedTuple

from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.fire import Fires
from playbench.rules.crazy_tanks.field.props import Prop
from playbench.rules.crazy_tanks.field.scenery import Scenery
from playbench.rules.crazy_tanks.field.tank import Entrant, Tank
from playbench.rules.crazy_tanks.field.work import WorkMeter
from playbench.rules.crazy_tanks.geometry import Ball, Vector, bearing_to, map_distance
from playbench.rules.crazy_tanks.physics.terrain import Landscape, Terrain
from playbench.rules.crazy_tanks.protocol.events import AtTank, Event
from playbench.rules.crazy_tanks.protocol.terms import Cause, Fate


class Scorch(NamedTuple):
    """The mark of a blast on land. It decides nothing, and is kept for a page that joins later."""

    ammo: str
    position: Vector
    reach: float
    radius: float


class Battlefield:
    def __init__(
        self,
        edition: Edition,
        landscape: Landscape,
        entrants: Sequence[Entrant],
        props: list[Prop],
        sand: bool = False,
    ) -> None:
        self.events: list[Event] = []
        self.island, self.terrain, starts, self.vent = landscape
        terrain = self.terrain
        self.original = Terrain(terrain.heights[:], terrain.peak)
        """The ground as it was made, which tells craters from the island's own hollows."""
        self.edition = edition
        shells = edition.ammunition if sand else edition.shells.values()
        stock = [shell.stock for shell in shells]
        self.tanks = tanks = [Tank(entrant, edition, stock, terrain) for entrant in entrants]
        self.scenery = Scenery(edition, terrain, props, self.events)
        self.scorches: list[Scorch] = []
        self.work = WorkMeter()
        self.fires = Fires(edition.fire, terrain, self.events)
        self.gunner: int | None = None
        """The seat whose shot is at work."""
        self.ended_by_shot = False
        """Whether a shot destroyed the latest tank to go."""
        for tank, (x, z) in zip(tanks, starts, strict=True):
            self.stand(tank, x, z)
            tank.target = next(filter(tank.opposes, tanks[tank.seat :] + tanks)).seat
            tank.heading = tank.bearing = bearing_to(tank.position, terrain.point(*starts[tank.target]))

    def living(self) -> list[Tank]:
        return [tank for tank in self.tanks if tank.alive]

    @property
    def contested(self) -> bool:
        """Whether more than one team is left."""
        living = self.living()
        return any(tank.team != living[0].team for tank in living)

    def obstacles(self, but: Tank) -> list[Ball]:
        return [tank.ball for tank in self.tanks if tank is not but] + self.scenery.rocks

    def stand(self, tank: Tank, x: float, z: float) -> None:
        level, tank.normal = self.terrain.footing(x, z, self.edition.motion.footprint)
        tank.position = (x, level, z)

    def hurt(self, tank: Tank, damage: int, cause: Cause, by: int, direct: bool = False) -> None:
        amount = min(damage, tank.armour)
        if amount <= 0:
            return
        tank.armour -= amount
        if self.tanks[by].team != tank.team:
            self.tanks[by].dealt += amount
        self.events.append(
            {"kind": "damage", **at(tank), "amount": amount, "cause": cause, "by": by, "direct": direct}
        )
        if not tank.armour:
            self._destroy(tank, "wrecked", by)

    def drown_if_under(self, tank: Tank) -> None:
        if tank.alive and tank.submerged:
            self._destroy(tank, "drowned", self.gunner)

    def run_over(self, tank: Tank) -> None:
        """Collects the crates that it has a use for, and flattens the plants that a tank touches."""
        x, hull = tank.position[0], self.edition.motion.hull_radius
        near = 2 * hull
        for prop in [prop for prop in self.scenery.props if -near < prop.position[0] - x < near]:
            if prop.slot == "rock" or map_distance(prop.position, tank.position) > hull + prop.radius:
                continue
            if prop.slot != "crate" or not tank.alive:
                self.scenery.remove(prop, tank.position)
            else:
                self._open(prop, tank)

    def burn(self) -> bool:
        """Ends an action for the fires, and says whether they hurt anyone."""
        self.gunner = None
        caught = [(tank, fire) for tank in self.living() if (fire := self.fires.at(tank.position))]
        for tank, fire in caught:
            self.hurt(tank, self.edition.fire.damage, "fire", fire.owner)
        self.fires.burn_down()
        return bool(caught)

    def _open(self, crate: Prop, tank: Tank) -> None:
        tool = crate.holds
        if tool in ("jump", "sand") or (tool == "shield" and not tank.shield):
            tank.shield |= tool == "shield"
            tank.jumps += tool == "jump"
            if tool == "sand":
                sand = self.edition.ammo_index(tool)
                tank.stock[sand] = (tank.stock[sand] or 0) + 1
            self.scenery.collect(crate)
            self.events.append({"kind": "pickup", **at(tank), "tool": tool})
        elif tool == "repair" and (amount := min(self.edition.crate_repair, tank.full_armour - tank.armour)):
            tank.armour += amount
            self.scenery.collect(crate)
            self.events.append({"kind": "repair", **at(tank), "amount": amount})

    def _destroy(self, tank: Tank, fate: Fate, by: int | None) -> None:
        tank.armour, tank.fate, tank.shield = 0, fate, False
        self.ended_by_shot = self.gunner is not None
        living = self.living()
        decisive = bool(living) and living[0].team != tank.team and not self.contested
        self.events.append({"kind": "destroyed", **at(tank), "fate": fate, "by": by, "decisive": decisive})
        for other in self.tanks:
            if other.target == tank.seat:
                other.target = next(filter(other.opposes, living), tank).seat


def at(tank: Tank) -> AtTank:
    return {"seat": tank.seat, "position": tank.position}
