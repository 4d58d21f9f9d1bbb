"""Sets a trick shot's ground, tanks and aim."""

from math import ceil, floor

from playbench.rules.crazy_tanks.ballistics import MAX_POWER
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.edition import Edition
from playbench.rules.crazy_tanks.islands.landforms import ease
from playbench.rules.crazy_tanks.islands.shaping import shape_island
from playbench.rules.crazy_tanks.props import scatter_props
from playbench.rules.crazy_tanks.space import Vector, bearing_to, span
from playbench.rules.crazy_tanks.tank import MIN_ELEVATION, Tank
from playbench.rules.crazy_tanks.terrain import COLUMNS, DEPTH, WIDTH, Terrain
from playbench.rules.crazy_tanks.tricks.puzzles import Pad, Trick
from playbench.rules.rng import Rng
from playbench.rules.trig import length


def lay_out(trick: Trick, model: str, edition: Edition) -> Battlefield:
    chance = Rng(trick.seed)
    landscape = shape_island(trick.island, chance.stream("island"), mirrors=False)
    for pad in trick.pads:
        _level(landscape.terrain, pad)
    places = [trick.start, *(dummy.place for dummy in trick.dummies)]
    props = scatter_props(landscape.terrain, places, chance.stream("props"), crates=False)
    models = [model, *(dummy.model for dummy in trick.dummies)]
    field = Battlefield(
        edition, landscape._replace(starts=places), models, props, trick.ammo == edition.sand.name
    )
    player, *dummies = field.tanks
    for tank, dummy in zip(dummies, trick.dummies, strict=True):
        tank.armour = tank.full_armour = dummy.armour
        tank.heading = tank.bearing = bearing_to(tank.position, player.position)
        tank.elevation, tank.target, tank.stock = MIN_ELEVATION, 0, [0] * len(tank.stock)
    player.ammo = [shell.name for shell in edition.ammunition].index(trick.ammo)
    player.stock = [trick.shots * (index == player.ammo) for index in range(len(player.stock))]
    player.elevation, player.jumps = trick.elevation, trick.jumps
    if trick.teaches:
        player.power = _power_to(player, dummies[0].position)
    return field


def _level(terrain: Terrain, pad: Pad) -> None:
    u, v, reach = pad.place[0] + WIDTH / 2, pad.place[1] + DEPTH / 2, pad.radius + pad.skirt
    for row in range(ceil(v - reach), floor(v + reach) + 1):
        for column in range(ceil(u - reach), floor(u + reach) + 1):
            share, at = ease((reach - length(column - u, row - v)) / pad.skirt), row * COLUMNS + column
            terrain.heights[at] += (pad.height - terrain.heights[at]) * share
    terrain.peak = max(terrain.peak, pad.height)


def _power_to(tank: Tank, point: Vector) -> float:
    """In still air, with nothing in the way."""

    def miss(power: int) -> float:
        arc = tank.arc(power)
        return span(arc.position_at(arc.fall_through(point[1])), point)

    return float(min(range(20, int(MAX_POWER)), key=miss))
