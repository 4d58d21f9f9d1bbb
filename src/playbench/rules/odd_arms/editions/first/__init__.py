"""The first edition, as it was released. Nothing in this folder may change: see `../second.py`."""

from playbench.rules.odd_arms.arena.bounds import Arena
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.editions.first.desk import DESK, PATCH_RULES, PATCHES, PROJECTILES
from playbench.rules.odd_arms.editions.first.enemies import (
    ATTACK_RULES,
    BOSSES,
    GUESTS,
    HORDE,
    MONSTERS,
    PARTS,
)
from playbench.rules.odd_arms.editions.first.heroes import BODY, DASH, FRENZY, HEROES, NOVA, POINTS
from playbench.rules.odd_arms.editions.first.modes import CLASSIC, NIGHT
from playbench.rules.odd_arms.editions.first.party import PARTY
from playbench.rules.odd_arms.editions.first.powers import POWERS
from playbench.rules.odd_arms.editions.first.weapons import ORBITS, RETURNINGS, SHOOTERS, WEAPON_RULES
from playbench.rules.odd_arms.perks.held import PerkRules
from playbench.rules.odd_arms.world.crystals import CrystalRules

__all__ = ["CLASSIC", "FIRST", "NIGHT"]

FIRST = Edition(
    heroes=HEROES,
    orbits=ORBITS,
    returnings=RETURNINGS,
    shooters=SHOOTERS,
    enemies=MONSTERS | GUESTS | PARTS | BOSSES,
    missiles=PROJECTILES,
    grounds=PATCHES,
    points=POINTS,
    dash=DASH,
    nova=NOVA,
    frenzy=FRENZY,
    heal_per_choice=8,
    modes={"classic": CLASSIC, "night": NIGHT},
    arena=Arena(duration=180, last_second=900, hero_limit=23.0, mat_edge=24.5, start_spacing=3.0),
    body=BODY,
    horde=HORDE,
    attacks=ATTACK_RULES,
    weapons=WEAPON_RULES,
    perks=PerkRules(
        polls_every=0.1,
        calm_after=5.0,
        standing_after=0.4,
        crowd=3,
        crowd_radius=2.4,
        power_a_level=0.08,
        power_a_weapon_level=0.15,
        noticed_cooldown=2.0,
        noticed_every=25,
    ),
    crystals=CrystalRules(
        most_crystals=160, magnet_radius=3.4, lift_off_speed=6.0, acceleration=45.0, capsule_reach=1.8
    ),
    patches=PATCH_RULES,
    desk=DESK,
    cards_offered=3,
    partner_odds=2.0,
    lone_trinket_odds=0.5,
    party=PARTY,
    powers=POWERS,
)
