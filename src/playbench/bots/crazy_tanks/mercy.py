"""How the gentlest AI holds back, so that a player who barely aims has the time to win."""

from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, along, bearing_to, compass, map_distance
from playbench.rules.crazy_tanks.views.observation import Observation

WIDE = 48.0
"""Metres to one side: near enough to be a thrill."""
PATIENCE, LAST_MERCY = 50, 75
"""Between these rounds its mercy runs out, so that every match ends."""


def spared(seen: Observation, rival: Tank, point: Vector) -> Vector:
    """Where it aims instead. It only means to hit a rival that is ahead, and that will survive it."""
    tank = seen.own
    if rival.armour > max(tank.armour, seen.edition.ammunition[0].damage + 10):
        return point
    mercy = min(1.0, max(0.0, (LAST_MERCY - seen.view["round"]) / (LAST_MERCY - PATIENCE)))
    course = bearing_to(tank.position, point)
    ways = [compass(course + turn) for turn in (90, -90, 0)]
    spots = [along(point, (x, 0.0, z), WIDE * mercy) for x, z in ways]
    return max(spots, key=lambda spot: min(map_distance(spot, other.position) for other in seen.tanks))
