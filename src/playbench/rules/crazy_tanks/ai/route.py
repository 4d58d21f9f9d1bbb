"""Decides where an AI drives: out of fire and water, and towards a crate when it is hurt."""

from collections.abc import Iterator

from playbench.rules.crazy_tanks.ai.levels import Level
from playbench.rules.crazy_tanks.battlefield import CRATE_REPAIR, Battlefield
from playbench.rules.crazy_tanks.driving import step_to
from playbench.rules.crazy_tanks.fire import FIRE_RADIUS
from playbench.rules.crazy_tanks.space import Vector, bearing_to, compass, span
from playbench.rules.crazy_tanks.tank import HULL_RADIUS, Tank
from playbench.rules.crazy_tanks.turn import MOVEMENT

STRIDE = 1.5
CRATE_SIGHT = 45.0
SAFE_HEIGHT = 5.0
"""On lower ground, a deep crater would drown it."""
UPHEAVAL = 0.3
"""What each metre driven costs, for it spoils the aim. All worth here is in points of armour."""


def choose_stop(field: Battlefield, tank: Tank, level: Level, boxed_in: bool) -> Vector:
    """The best place in a straight line, which may be here. `boxed_in` says that it has no clear shot."""
    wanted = field.scenery.of("crate") if tank.armour <= level.fetches_below else []
    crates = [crate for crate in wanted if span(crate.position, tank.position) < CRATE_SIGHT]

    def worth(spot: Vector) -> float:
        driven = span(tank.position, spot)
        points = -UPHEAVAL * driven - 1.2 * max(0.0, SAFE_HEIGHT - spot[1]) - (8 if spot[1] < 0 else 0)
        if spot[1] >= 0 and any(
            span(spot, fire.position) < FIRE_RADIUS + 1.5 for fire in field.fires.burning
        ):
            points -= 30
        if crates:
            gap = min(span(spot, crate.position) - crate.radius for crate in crates) - HULL_RADIUS + 0.3
            points += CRATE_REPAIR if gap < 0 else -0.5 * gap
        return points + (driven * 0.5 + spot[1] if boxed_in else 0)

    if worth(tank.position) == 0:
        return tank.position
    bearings = [*range(0, 360, 30), *(bearing_to(tank.position, crate.position) for crate in crates)]
    return max([tank.position, *(spot for way in bearings for spot in _stops(field, tank, way))], key=worth)


def _stops(field: Battlefield, tank: Tank, bearing: float) -> Iterator[Vector]:
    obstacles = field.obstacles(but=tank)
    x, z = compass(bearing)
    spot, up = tank.position, tank.normal
    for _ in range(int(MOVEMENT / STRIDE)):
        stance = step_to(field.terrain, obstacles, spot, up, spot[0] + x * STRIDE, spot[2] + z * STRIDE)
        if stance is None:
            return
        spot, up = stance
        yield spot
