"""Decides where an AI goes: out of fire, water and pits, up to high ground, and to crates that it wants."""

from typing import NamedTuple

from playbench.bots.crazy_tanks.levels import Level
from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.actions.jump import jump_landing
from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, bearing_to, map_distance
from playbench.rules.crazy_tanks.protocol.view import SeenCrate
from playbench.rules.crazy_tanks.views.observation import Observation, point_of

CRATE_SIGHT = 45.0
SAFE_HEIGHT = 13.0
"""Above next round's sea. On lower ground, two deep craters could drown it."""
UPHEAVAL = 0.3
"""What each metre driven costs, for it spoils the aim. All worth here is in points of armour."""
DODGE = 3.0
"""What each metre is worth when it means to be gone before a volley lands."""
EASY_RANGE = 60.0
"""A merciful AI comes this near, where it is easier to hit."""
JUMP_THRIFT = 1.0
TOOL_WORTH = {"shield": 22.0, "jump": 10.0, "sand": 10.0}
BEARINGS = range(0, 360, 30)
EDGE = 11.0
"""A blast can throw a tank over a drop that is this near."""


class Move(NamedTuple):
    stop: Vector
    jumps: bool = False


def choose_move(seen: Observation, level: Level, rival: Tank, boxed_in: bool, dodges: bool) -> Move:
    """The best place in a straight line, which may be here. `boxed_in` says that it has no clear shot."""
    tank, terrain, view, edition = seen.own, seen.terrain, seen.view, seen.edition
    crates = [
        (point_of(crate), gain)
        for crate in view["crates"]
        if map_distance(point_of(crate), tank.position) < CRATE_SIGHT and (gain := _gain(seen, level, crate))
    ]
    safe, height = view["next_sea"] + SAFE_HEIGHT, terrain.height

    def worth(move: Move) -> float:
        spot = x, y, z = move.stop
        moved = map_distance(tank.position, spot)
        points = -UPHEAVAL * min(moved, edition.movement) - JUMP_THRIFT * move.jumps
        lowest = min(height(x + EDGE, z), height(x - EDGE, z), height(x, z + EDGE), height(x, z - EDGE))
        points -= level.caution * (max(0.0, safe - y) + 0.4 * max(0.0, min(y, safe) - lowest))
        if y < view["next_sea"]:
            points -= 8 + 1.5 * (view["next_sea"] - y)
        if y >= terrain.sea and any(
            map_distance(spot, point_of(fire)) < fire["radius"] + 1.5 for fire in view["fires"]
        ):
            points -= 30
        if level.merciful:
            points -= abs(map_distance(spot, rival.position) - EASY_RANGE)
        if dodges:
            points += DODGE * min(moved, edition.movement)
        if crates:
            points += max(_pull(edition, spot, *crate) for crate in crates)
        return points + (moved * 0.5 + y if boxed_in else 0)

    bearings = [*BEARINGS, *(bearing_to(tank.position, crate) for crate, _ in crates)]
    driver = Driver(tank, edition.motion, terrain, seen.obstacles)
    moves = [Move(tank.position)]
    for way in bearings:
        moves += map(Move, driver.stops_along(way, view["movement"]))
        if tank.jumps:
            x, y, z = landing = jump_landing(edition, terrain, seen.obstacles, tank.position, way)
            if (
                y > terrain.sea
                and terrain.footing(x, z, edition.motion.footprint)[1][1] > edition.motion.grip
            ):
                moves.append(Move(landing, jumps=True))
    return max(moves, key=worth)


def _gain(seen: Observation, level: Level, crate: SeenCrate) -> float:
    if crate["holds"] == "repair":
        return seen.edition.crate_repair if seen.own.armour <= level.fetches_below else 0.0
    return 0.0 if crate["holds"] == "shield" and seen.own.shield else TOOL_WORTH[crate["holds"]]


def _pull(edition: Edition, spot: Vector, crate: Vector, gain: float) -> float:
    """All of a crate's gain where it is collected, and a little for coming nearer."""
    gap = map_distance(spot, crate) - edition.props["crate"].base_radius - edition.motion.hull_radius + 0.3
    return gain if gap < 0 else gain * max(0.0, 0.8 - gap / 40)
