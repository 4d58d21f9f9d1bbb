"""Chooses the shell that promises the most harm to a rival and the least to the gunner."""

from playbench.rules.crazy_tanks.driving import stops_along
from playbench.rules.crazy_tanks.edition import Burst, Edition
from playbench.rules.crazy_tanks.sight import Sight, point_of
from playbench.rules.crazy_tanks.space import Vector, along, offset, span
from playbench.rules.crazy_tanks.tank import HULL_RADIUS, Tank
from playbench.rules.rng import Rng

THRIFT = 0.15
"""Points of armour by which a scarce shell must beat the unlimited one, a metre of expected miss."""
CATACLYSM_THRIFT = 0.8
ENDGAME = 55
"""The Cataclysm is kept until the rival is down to this armour, so that nobody is sunk at the outset."""
SWAMPED = 7.0
"""Under this much water a tank is close to drowning."""
RUN_UP = 0.082
"""The share of the range by which a ricochet shell is aimed short, so as to skip onto the rival."""


def aim_point(burst: Burst, tank: Tank, rival: Tank) -> Vector:
    return along(rival.position, offset(rival.position, tank.position), RUN_UP if burst.bounces else 0.0)


def needs_sand(sight: Sight, edition: Edition, rival: Tank) -> bool:
    """Whether to spend the turn on building up its own ground, rather than be drowned by the coming tide."""
    tank = sight.own
    if edition.sand.name not in sight.view["ammunition"] or not tank.stock[-1]:
        return False
    depth = sight.view["next_sea"] - tank.position[1]
    return depth > SWAMPED or (depth > 0 and rival.armour > edition.ammunition[0].damage)


def choose_shell(
    sight: Sight, edition: Edition, rival: Tank, miss: float, room: float, whim: float, chance: Rng
) -> int:
    """`miss` is how far off it expects to be, and `room` how far from itself it expects the burst."""
    tank, shells, cataclysm = sight.own, edition.ammunition, edition.shells["cataclysm"]

    def worth(index: int) -> float:
        burst = shells[index]
        gain = min(rival.armour, _harm(sight, edition, burst, rival, miss)) * (not rival.shield)
        gain += _sinking(sight, burst, rival, miss)
        danger = burst.reach + HULL_RADIUS + (edition.bomblet_spread if burst.bomblets else 0) + miss
        risk = 3 * burst.damage * max(0.0, 1 - room / danger) * (1 + burst.crater_depth / 5)
        thrift = miss * (CATACLYSM_THRIFT if burst is cataclysm else THRIFT if index else 0)
        thrift *= min(1, tank.armour / 60)  # A tank that is nearly beaten has nothing to save shells for.
        return gain - risk - thrift + chance.between(0, whim)

    kept = cataclysm if rival.armour > ENDGAME else None
    return max(
        (
            index
            for index, left in enumerate(tank.stock)
            if left != 0 and shells[index] not in (kept, edition.sand)
        ),
        key=worth,
        default=tank.ammo,
    )


def _harm(sight: Sight, edition: Edition, burst: Burst, rival: Tank, miss: float) -> float:
    tank, terrain, fire = sight.own, sight.terrain, edition.fire
    if burst.bomblets:
        ring = _damage(edition.bomblet, edition.bomblet_spread + miss / 2)
        return _damage(edition.bomblet, miss) + (burst.bomblets - 1) * ring
    harm = _damage(burst, miss)
    if burst.bounces:
        x, _, z = aim_point(burst, tank, rival)
        run_up = terrain.point(x, z)
        smooth = run_up[1] > terrain.sea and abs(run_up[1] - rival.position[1]) < 0.3 * span(
            run_up, rival.position
        )
        return harm if smooth and terrain.normal(x, z)[1] > 0.95 else 0.0
    alight = any(span(point_of(zone), rival.position) <= fire.radius for zone in sight.view["fires"])
    if burst.burns and rival.position[1] > terrain.sea and not alight:
        waits = (rival.seat - tank.seat) % (len(sight.rivals) + 1) or 1
        if _trapped(sight, rival):
            waits = fire.actions - 1
        return harm + fire.damage * (waits + 0.3) * max(0.0, 1 - miss / (2 * fire.radius))
    return harm


def _sinking(sight: Sight, burst: Burst, rival: Tank, miss: float) -> float:
    """What the crater is worth: much if it could drown the rival by the next tide, else a little."""
    freeboard = rival.muzzle[1] - sight.view["next_sea"]
    if freeboard < burst.crater_depth * (0.45 if _trapped(sight, rival) else 0.85):
        return rival.armour * 0.5 * max(0.0, 1 - miss / burst.crater_width * 2)
    return burst.crater_depth * 0.4 * max(0.0, 1 - miss / burst.reach)


def _trapped(sight: Sight, rival: Tank) -> bool:
    """Whether it stands in a pit that it can neither drive nor jump out of."""
    ways = (stops_along(sight.terrain, (), rival, bearing, 12.0) for bearing in range(0, 360, 60))
    return not rival.jumps and all(len([*stops]) < 8 for stops in ways)


def _damage(burst: Burst, miss: float) -> float:
    return burst.damage * max(0.0, 1 - miss / (burst.reach + HULL_RADIUS + 4))
