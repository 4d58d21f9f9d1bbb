"""Turns a view back into things that can be measured and aimed, for a player to reckon with."""

from collections.abc import Mapping
from math import isfinite
from typing import Any, TypeAlias

from playbench.rules.crazy_tanks.editions.tables import Ballistics, Edition
from playbench.rules.crazy_tanks.field.cannon import Cannon
from playbench.rules.crazy_tanks.field.tank import Entrant, Tank
from playbench.rules.crazy_tanks.geometry import Ball, Vector
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.physics.wind import STILL, Wind
from playbench.rules.crazy_tanks.protocol.view import Place, View
from playbench.rules.crazy_tanks.views.preview import touchdown
from playbench.rules.trig import clamp

Loose: TypeAlias = Mapping[str, Any]
"""A tank in a view, which a user's bot may have changed or stored as JSON before it hands it back."""


class Observation:
    def __init__(self, view: View, edition: Edition) -> None:
        self.view = view
        self.edition = edition
        self.terrain = _terrain_of(view)
        self.wind = Wind(**view["wind"])
        self.tanks = [self._tank(seen) for seen in view["tanks"]]
        self.own = self.tanks[view["seat"]]
        self.rivals = [tank for tank in self.tanks if self.own.opposes(tank)]
        self.side = [tank for tank in self.tanks if tank.alive and tank.team == self.own.team]
        """Its own tank and its friends."""
        rocks = [Ball(*point_of(rock), rock["radius"]) for rock in view["rocks"]]
        self.obstacles = [tank.ball for tank in self.tanks if tank is not self.own] + rocks

    def _tank(self, seen: Loose) -> Tank:
        entrant = Entrant(seen["seat"], seen["team"], seen["colour"], seen["model"])
        tank = Tank(entrant, self.edition, seen["stock"], self.terrain)
        _pose(tank, seen)
        tank.armour, tank.shield, tank.jumps = int(seen["armour"]), bool(seen["shield"]), int(seen["jumps"])
        tank.target = seen["target"]
        tank.mark = point_of(seen["mark"]) if seen["mark"] else None
        tank.fate = None if seen["alive"] else "wrecked"
        return tank


def landing(view: View, bearing: float, elevation: float, power: float, wind: bool = False) -> Vector:
    """Where that shot from the view's own tank comes down, against ground and sea only."""
    if not all(map(isfinite, (bearing, elevation, power))):
        raise ValueError("A shot's bearing, elevation and power must be finite numbers.")
    seen, terrain = view["tanks"][view["seat"]], _terrain_of(view)
    chassis = seen["chassis"]
    cannon = Cannon(Ballistics(**view["ballistics"]), chassis["joint"], chassis["barrel"], terrain)
    _pose(cannon, seen)
    cannon.bearing = bearing % 360
    cannon.elevate(elevation)
    arc = cannon.arc(clamp(power, 0.0, MAX_POWER), Wind(**view["wind"]) if wind else STILL)
    return touchdown(arc, terrain)[0].position


def point_of(place: Place) -> Vector:
    return place["x"], place["y"], place["z"]


def _terrain_of(view: View) -> Terrain:
    return Terrain(view["ground"]["heights"], view["ground"]["peak"], view["sea"])


def _pose(cannon: Cannon, seen: Loose) -> None:
    cannon.position, cannon.normal = (seen["x"], seen["y"], seen["z"]), tuple(seen["normal"])
    cannon.bearing, cannon.elevation = seen["bearing"], seen["elevation"]
