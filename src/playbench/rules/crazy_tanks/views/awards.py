"""Something for every player to be remembered by, and no two alike."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.protocol.state import Award
from playbench.rules.crazy_tanks.protocol.terms import AwardName


def _feats(tank: Tank) -> dict[AwardName, int]:
    """The proudest first."""
    return {
        "wrecker": tank.dealt,
        "finisher": tank.kills,
        "sharpshooter": tank.accuracy,
        "long-shot": round(tank.longest),
        "oops": tank.blunders,
        "collector": tank.crates,
        "explorer": round(tank.travelled),
        "splasher": tank.splashes,
        "tough-nut": tank.lost,
        "survivor": tank.rounds,
    }


def awards(tanks: Sequence[Tank]) -> list[Award]:
    """By seat. Each goes to the tank that comes nearest to the best at it, of those that have none yet."""
    feats = [_feats(tank) for tank in tanks]
    claims = [
        (own[name] / max(other[name] for other in feats), seat, name)
        for name in feats[0]
        for seat, own in enumerate(feats)
        if own[name]
    ]
    given: dict[int, Award] = {}
    for _, seat, name in sorted(claims, key=lambda claim: -claim[0]):
        if seat not in given and all(award["id"] != name for award in given.values()):
            given[seat] = {"id": name, "value": feats[seat][name]}
    return [given.get(seat, {"id": "good-sport", "value": 0}) for seat in range(len(tanks))]
