"""The island with all that is on it, and the harm and help that come to tanks there."""

from collections.abc import Sequence
from copy import copy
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
        by_place: bool = False,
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
        self.in_order = sorted(tanks, key=lambda tank: starts[tank.seat]) if by_place else tanks
        """In which things befall tanks within a tick. By their starting places, it owes nothing to seats."""
        self.scenery = Scenery(edition, terrain, props, self.events)
        self.scorches: list[Scorch] = []
        self.work = WorkMeter()
        self.fires = Fires(edition.fire, terrain, self.events)
        self.gunner: int | None = None
        """The seat whose shot is at work."""
        self.ended_by_shot = False
        """Whether a shot destroyed the latest tank to go."""
        for index, tank in enumerate(self.in_order):
            self.stand(tank, *starts[tank.seat])
            tank.target = next(filter(tank.opposes, self.in_order[index:] + self.in_order)).seat
            tank.heading = tank.bearing = bearing_to(tank.position, terrain.point(*starts[tank.target]))

    def private_copy(self) -> "Battlefield":
        """One on which a tank can drive and jump unseen. It shares the ground, so nothing may be fired."""
        twin = copy(self)
        twin.events, twin.work = [], WorkMeter()
        twin.tanks = [tank.double() for tank in self.tanks]
        twin.in_order = [twin.tanks[tank.seat] for tank in self.in_order]
        twin.scenery = Scenery(self.edition, self.terrain, self.scenery.props[:], twin.events)
        return twin

    def living(self) -> list[Tank]:
        return [tank for tank in self.tanks if tank.alive]

    @property
    def contested(self) -> bool:
        """Whether more than one team is left."""
        living = self.living()
        return any(tank.team != living[0].team for tank in living)

    def obstacles(self, but: Tank) -> list[Ball]:
        return [tank.ball for tank in self.in_order if tank is not but] + self.scenery.rocks

    def stand(self, tank: Tank, x: float, z: float) -> None:
        level, tank.normal = self.terrain.footing(x, z, self.edition.motion.footprint)
        tank.position = (x, level, z)

    def hurt(self, tank: Tank, damage: int, cause: Cause, by: int, direct: bool = False) -> None:
        amount = min(damage, tank.armour)
        if amount <= 0:
            return
        tank.armour -= amount
        tank.lost += amount
        if self.tanks[by].team != tank.team:
            self.tanks[by].dealt += amount
        else:
            self.tanks[by].blunders += amount
        self.events.append(
            {"kind": "damage", **at(tank), "amount": amount, "cause": cause, "by": by, "direct": direct}
        )
        if not tank.armour:
            self._destroy(tank, "wrecked", by)

    def drown_if_under(self, tank: Tank) -> None:
        if tank.alive and tank.submerged:
            self._destroy(tank, "drowned", self.gunner)

    def run_over(self, tank: Tank) -> None:
        x, hull = tank.position[0], self.edition.motion.hull_radius
        near = 2 * hull
        for prop in [prop for prop in self.scenery.props if -near < prop.position[0] - x < near]:
            if prop.slot != "rock" and map_distance(prop.position, tank.position) <= hull + prop.radius:
                self.touch(prop, tank)

    def touch(self, prop: Prop, tank: Tank) -> None:
        """A tank collects a crate that it has a use for, and flattens a plant."""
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
            self._collect(crate, tank)
            self.events.append({"kind": "pickup", **at(tank), "tool": tool})
        elif tool == "repair" and (amount := min(self.edition.crate_repair, tank.full_armour - tank.armour)):
            tank.armour += amount
            self._collect(crate, tank)
            self.events.append({"kind": "repair", **at(tank), "amount": amount})

    def _collect(self, crate: Prop, tank: Tank) -> None:
        tank.crates += 1
        self.scenery.collect(crate)

    def _destroy(self, tank: Tank, fate: Fate, by: int | None) -> None:
        tank.armour, tank.fate, tank.shield = 0, fate, False
        self.ended_by_shot = self.gunner is not None
        if by is not None and self.tanks[by].team != tank.team:
            self.tanks[by].kills += 1
        living = self.living()
        decisive = bool(living) and living[0].team != tank.team and not self.contested
        self.events.append({"kind": "destroyed", **at(tank), "fate": fate, "by": by, "decisive": decisive})
        for other in self.tanks:
            if other.target == tank.seat:
                other.target = next(filter(other.opposes, self.in_order), tank).seat


def at(tank: Tank) -> AtTank:
    return {"seat": tank.seat, "position": tank.position}
