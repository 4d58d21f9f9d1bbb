"""Chooses the shell that promises the most harm to a rival and the least to the gunner."""

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.ammunition import (
    AMMUNITION,
    BOMBLET,
    BOMBLET_SPREAD,
    BOMBLETS,
    BOUNCE_KEEPS,
    CATACLYSM,
    CLUSTER,
    INCENDIARY,
    RICOCHET,
    Burst,
)
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.fire import FIRE_DAMAGE, FIRE_RADIUS
from playbench.rules.crazy_tanks.space import Vector, along, offset, span
from playbench.rules.crazy_tanks.tank import HULL_RADIUS, Tank

THRIFT = 0.3
"""Points of armour by which a scarce shell must beat the unlimited one, a metre of expected miss."""
CATACLYSM_THRIFT = 1.2
ENDGAME = 55
"""The Cataclysm is kept until the rival is down to this armour, so that nobody is sunk at the outset."""
RUN_UP = BOUNCE_KEEPS * BOUNCE_KEEPS * 0.6
"""The share of the range by which a ricochet shell is aimed short, so as to skip onto the rival."""


def aim_point(burst: Burst, tank: Tank, rival: Tank) -> Vector:
    return along(rival.position, offset(rival.position, tank.position), RUN_UP if burst is RICOCHET else 0.0)


def choose_shell(
    field: Battlefield, tank: Tank, rival: Tank, miss: float, room: float, whim: float, chance: Chance
) -> int:
    """`miss` is how far off it expects to be, and `room` how far from itself it expects the burst."""

    def worth(index: int) -> float:
        burst = AMMUNITION[index]
        gain = min(rival.armour, _harm(field, burst, tank, rival, miss))
        danger = burst.reach + HULL_RADIUS + (BOMBLET_SPREAD if burst is CLUSTER else 0) + miss
        risk = 3 * burst.damage * max(0.0, 1 - room / danger) * (1 + burst.crater_depth / 5)
        thrift = miss * (CATACLYSM_THRIFT if burst is CATACLYSM else THRIFT if index else 0)
        thrift *= min(1, tank.armour / 60)  # A tank that is nearly beaten has nothing to save shells for.
        return gain - risk - thrift + chance.between(0, whim)

    kept = CATACLYSM if rival.armour > ENDGAME else None
    ready = [index for index, left in enumerate(tank.stock) if left != 0 and AMMUNITION[index] is not kept]
    return max(ready, key=worth)


def _harm(field: Battlefield, burst: Burst, tank: Tank, rival: Tank, miss: float) -> float:
    if burst is CLUSTER:
        return _damage(BOMBLET, miss) + (BOMBLETS - 1) * _damage(BOMBLET, BOMBLET_SPREAD + miss / 2)
    harm = _damage(burst, miss)
    if burst is RICOCHET:
        x, _, z = aim_point(burst, tank, rival)
        run_up = field.terrain.point(x, z)
        smooth = run_up[1] > 0 and abs(run_up[1] - rival.position[1]) < 0.3 * span(run_up, rival.position)
        return harm if smooth and field.terrain.normal(x, z)[1] > 0.95 else 0.0
    if burst is INCENDIARY and rival.position[1] > 0 and not field.fires.at(rival.position):
        waits = (rival.seat - tank.seat) % len(field.living()) or 1
        return harm + FIRE_DAMAGE * (waits + 0.3) * max(0.0, 1 - miss / (2 * FIRE_RADIUS))
    if rival.muzzle[1] < burst.crater_depth * 0.85:
        return harm + rival.armour * 0.5 * max(0.0, 1 - miss / burst.crater_width * 2)
    return harm + burst.crater_depth * 0.4 * max(0.0, 1 - miss / burst.reach)


def _damage(burst: Burst, miss: float) -> float:
    return burst.damage * max(0.0, 1 - miss / (burst.reach + HULL_RADIUS + 4))
