"""Sets a trick shot's ground, tanks and aim."""

from math import ceil, floor

from playbench.rules.crazy_tanks.editions.tables import Edition, Pad, Trick
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.tank import Entrant, Tank
from playbench.rules.crazy_tanks.geometry import Vector, bearing_to, map_distance
from playbench.rules.crazy_tanks.islands.landforms import ease
from playbench.rules.crazy_tanks.islands.scatter import scatter_props
from playbench.rules.crazy_tanks.islands.shaping import shape_island
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, DEPTH, WIDTH, Terrain
from playbench.rules.rng import Rng
from playbench.rules.trig import length


def lay_out(trick: Trick, chassis: str, edition: Edition) -> Battlefield:
    rng = Rng(trick.seed)
    landscape = shape_island(
        edition.islands[trick.island], edition.terrain, rng.stream("island"), 1, mirrors=False
    )
    for pad in trick.pads:
        _level(landscape.terrain, pad)
    places = [(spot.x, spot.z) for spot in (trick.start, *(dummy.spot for dummy in trick.dummies))]
    props = scatter_props(edition, landscape.terrain, places, rng.stream("props"), own_crate=None)
    entrants = [
        Entrant(seat, seat, edition.chassis_called(name).colour, name)
        for seat, name in enumerate([chassis, *(dummy.chassis for dummy in trick.dummies)])
    ]
    field = Battlefield(
        edition, landscape._replace(starts=places), entrants, props, trick.ammo == edition.sand.name
    )
    player, *dummies = field.tanks
    for tank, dummy in zip(dummies, trick.dummies, strict=True):
        tank.armour = tank.full_armour = dummy.armour
        tank.heading = tank.bearing = bearing_to(tank.position, player.position)
        tank.elevation, tank.target, tank.stock = edition.ballistics.least_elevation, 0, [0] * len(tank.stock)
    player.ammo = edition.ammo_index(trick.ammo)
    player.stock = [trick.shots * (index == player.ammo) for index in range(len(player.stock))]
    player.elevation, player.jumps = trick.elevation, trick.spare_jumps
    if trick.teaches:
        player.power = _power_to(player, dummies[0].position)
    return field


def _level(terrain: Terrain, pad: Pad) -> None:
    u, v, reach = pad.spot.x + WIDTH / 2, pad.spot.z + DEPTH / 2, pad.top_radius + pad.skirt
    for row in range(max(1, ceil(v - reach)), min(DEPTH, floor(v + reach) + 1)):
        for column in range(max(1, ceil(u - reach)), min(WIDTH, floor(u + reach) + 1)):
            share, at = ease((reach - length(column - u, row - v)) / pad.skirt), row * COLUMNS + column
            terrain.heights[at] += (pad.height - terrain.heights[at]) * share
    terrain.peak = max(terrain.peak, pad.height)


def _power_to(tank: Tank, point: Vector) -> float:
    """In still air, with nothing in the way."""

    def miss(power: int) -> float:
        arc = tank.arc(power)
        return map_distance(arc.position_at(arc.fall_through(point[1])), point)

    return float(min(range(20, int(MAX_POWER)), key=miss))
