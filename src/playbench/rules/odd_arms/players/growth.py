"""Makes a mode fit the party that plays it."""

from dataclasses import replace
from typing import Final

from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.party.rules import Growth

SOLO: Final = Growth(spawns=1.0, enemy_hp=1.0, boss_hp=1.0, enemy_bite=1.0, xp_needed=1.0)


def growth_for(edition: Edition, mode: str, heroes: int) -> Growth:
    return edition.party.growth[mode][heroes - 2] if heroes > 1 else SOLO


def grown(mode: Mode, growth: Growth) -> Mode:
    spawning, needs = mode.spawning, mode.needs
    rings = tuple([round(ring * growth.spawns) for ring in spawning.rings])
    return replace(
        mode,
        spawning=replace(spawning, trickle=spawning.trickle * growth.spawns, rings=rings),
        needs=replace(
            needs, first=round(needs.first * growth.xp_needed), more=round(needs.more * growth.xp_needed)
        ),
    )
