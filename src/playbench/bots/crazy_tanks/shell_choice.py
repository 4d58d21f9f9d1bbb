"""Chooses the shell that promises the most harm to a rival and the least to its own side."""

from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.editions.tables import Edition, ShellType
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, along, bearing_to, compass, map_distance, offset
from playbench.rules.crazy_tanks.views.observation import Observation, point_of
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
WAY_OUT = 8
"""The strides that take a tank out of a pit."""


def aim_point(shell: ShellType, tank: Tank, rival: Tank) -> Vector:
    return along(rival.position, offset(rival.position, tank.position), RUN_UP if shell.bounces else 0.0)


def clear_of_friends(seen: Observation, shell: ShellType, point: Vector, miss: float) -> Vector:
    """The point, or one on its far side from a friend whom the blast might reach."""
    friends = [tank for tank in seen.side if tank is not seen.own]
    if not friends:
        return point
    friend = min(friends, key=lambda tank: map_distance(tank.position, point))
    lacking = _danger(seen.edition, shell, miss) - map_distance(friend.position, point)
    x, z = compass(bearing_to(friend.position, point))
    return along(point, (x, 0.0, z), max(0.0, lacking))


def needs_sand(seen: Observation, rival: Tank) -> bool:
    """Whether to spend the turn on building up its own ground, rather than be drowned by the coming tide."""
    tank, edition = seen.own, seen.edition
    sand = edition.sand.name
    if sand not in seen.view["ammunition"] or not tank.stock[edition.ammo_index(sand)]:
        return False
    depth = seen.view["next_sea"] - tank.position[1]
    return depth > SWAMPED or (depth > 0 and rival.armour > edition.ammunition[0].damage)


def choose_shell(seen: Observation, rival: Tank, miss: float, blast: Vector, noise: float, rng: Rng) -> int:
    """It expects the blast within `miss` metres of `blast`."""
    tank, edition = seen.own, seen.edition
    shells, cataclysm = edition.ammunition, edition.shells["cataclysm"]
    room = min(map_distance(friend.position, blast) for friend in seen.side)

    def worth(index: int) -> float:
        shell = shells[index]
        gain = min(rival.armour, _harm(seen, shell, rival, miss)) * (not rival.shield)
        gain += _sinking(seen, shell, rival, miss)
        risk = 3 * shell.damage * _falloff(room, _danger(edition, shell, miss)) * (1 + shell.crater_depth / 5)
        thrift = miss * (CATACLYSM_THRIFT if shell is cataclysm else THRIFT if index else 0)
        thrift *= min(1, tank.armour / 60)  # A tank that is nearly beaten has nothing to save shells for.
        return gain - risk - thrift + rng.between(0, noise)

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


def _danger(edition: Edition, shell: ShellType, miss: float) -> float:
    """How far from where it is aimed a shell may hurt a tank."""
    spread = edition.bomblet_spread if shell.bomblets else 0.0
    return shell.reach + edition.motion.hull_radius + spread + miss


def _harm(seen: Observation, shell: ShellType, rival: Tank, miss: float) -> float:
    tank, terrain, edition, fire = seen.own, seen.terrain, seen.edition, seen.edition.fire
    if shell.bomblets:
        ring = _damage(edition, edition.bomblet, edition.bomblet_spread + miss / 2)
        return _damage(edition, edition.bomblet, miss) + (shell.bomblets - 1) * ring
    harm = _damage(edition, shell, miss)
    if shell.bounces:
        x, _, z = aim_point(shell, tank, rival)
        run_up = terrain.point(x, z)
        rise = abs(run_up[1] - rival.position[1])
        smooth = run_up[1] > terrain.sea and rise < 0.3 * map_distance(run_up, rival.position)
        return harm if smooth and terrain.normal(x, z)[1] > 0.95 else 0.0
    alight = any(map_distance(point_of(zone), rival.position) <= fire.radius for zone in seen.view["fires"])
    if shell.burns and rival.position[1] > terrain.sea and not alight:
        living = len([other for other in seen.tanks if other.alive])
        waits = living if seen.view["turns"] == "volley" else (rival.seat - tank.seat) % living or 1
        if _trapped(seen, rival):
            waits = fire.actions - 1
        return harm + fire.damage * (waits + 0.3) * _falloff(miss, 2 * fire.radius)
    return harm


def _sinking(seen: Observation, shell: ShellType, rival: Tank, miss: float) -> float:
    """What the crater is worth: much if it could drown the rival by the next tide, else a little."""
    freeboard = rival.muzzle[1] - seen.view["next_sea"]
    if freeboard < shell.crater_depth * (0.45 if _trapped(seen, rival) else 0.85):
        return rival.armour * 0.5 * _falloff(miss * 2, shell.crater_width)
    return shell.crater_depth * 0.4 * _falloff(miss, shell.reach)


def _trapped(seen: Observation, rival: Tank) -> bool:
    """Whether it stands in a pit that it can neither drive nor jump out of."""
    if rival.jumps:
        return False
    motion = seen.edition.motion
    driver = Driver(rival, motion, seen.terrain, ())
    ways = (driver.stops_along(bearing, WAY_OUT * motion.stride) for bearing in range(0, 360, 60))
    return all(len([*stops]) < WAY_OUT for stops in ways)


def _damage(edition: Edition, shell: ShellType, miss: float) -> float:
    return shell.damage * _falloff(miss, shell.reach + edition.motion.hull_radius + 4)


def _falloff(gap: float, reach: float) -> float:
    """From 1 at no gap to 0 at `reach`, which a tuning may have made 0."""
    return 1 - gap / reach if gap < reach else 0.0
