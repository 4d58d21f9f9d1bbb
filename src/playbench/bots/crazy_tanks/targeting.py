"""Chooses whom to shoot at. It goes for whoever is winning, so sitting out the fight gains nothing."""

from collections.abc import Mapping, Sequence

from playbench.bots.crazy_tanks.aiming import best_shot
from playbench.bots.crazy_tanks.levels import Level
from playbench.bots.crazy_tanks.ranging import RangeEstimate
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.rng import Rng

# All worth here is in points of armour.
SHIELD = 20.0
ABOVE_THE_TIDE = 2.0
"""For each metre by which a rival would outlast the gunner as the sea rises."""
DOUBT = 0.3
"""For each metre by which it expects to miss."""
BLOCKED = 15.0
"""The most appeal that it gives up for a clear shot, so that a hill is no hiding place for long."""
NEARLY_BEATEN, FINISHING = 20, 60.0
BAD_LUCK = 20
WEAKEST_FIRST = 0.3
CROWDED = 25.0
"""Metres. A blast that is nearer than this to its own side puts it off."""


def choose_rival(
    seen: Observation, estimates: Mapping[int, RangeEstimate], level: Level, rng: Rng
) -> tuple[Tank, bool]:
    """Also says whether the way there is blocked."""
    appeal = {
        rival.seat: _appeal(seen, rival, level)
        - DOUBT * estimates[rival.seat].doubt
        + rng.between(0, 2 * level.noise)
        for rival in seen.rivals
    }
    ranked = sorted(seen.rivals, key=lambda rival: -appeal[rival.seat])
    for rival in ranked:
        if appeal[rival.seat] < appeal[ranked[0].seat] - BLOCKED:
            break
        if not best_shot(seen, rival.position, seen.wind).shortfall:
            return rival, False
    return ranked[0], True


def _appeal(seen: Observation, rival: Tank, level: Level) -> float:
    """The strongest team comes first, and in it the weakest tank."""
    team = [tank for tank in seen.rivals if tank.team == rival.team]
    points = level.envy * _strength(seen, team) + level.suspicion * _shirked(seen, rival)
    points -= WEAKEST_FIRST * (rival.armour - min(tank.armour for tank in team))
    for friend in seen.side:
        points -= 2 * max(0.0, CROWDED - map_distance(friend.position, rival.position))
    if rival.armour <= NEARLY_BEATEN and not rival.shield and _leads_without(seen, rival):
        points += FINISHING
    return points


def _shirked(seen: Observation, rival: Tank) -> int:
    """The harm that a rival has left to others to do, beyond what a few misses explain."""
    dealt = [tank["dealt"] for tank in seen.view["tanks"] if tank["alive"]]
    return max(0, max(dealt) - 2 * seen.view["tanks"][rival.seat]["dealt"] - BAD_LUCK)


def _leads_without(seen: Observation, beaten: Tank) -> bool:
    """Otherwise finishing that one would only hand the match to somebody else."""
    rest = [tank for tank in seen.rivals if tank is not beaten]
    own = _strength(seen, seen.side)
    return all(_strength(seen, [tank for tank in rest if tank.team == one.team]) <= own for one in rest)


def _strength(seen: Observation, tanks: Sequence[Tank]) -> float:
    points = 0.0
    for tank in tanks:
        points += tank.armour + SHIELD * tank.shield
        if seen.view["sea"] > 0:
            points += ABOVE_THE_TIDE * max(0.0, tank.position[1] - seen.own.position[1])
    return points
