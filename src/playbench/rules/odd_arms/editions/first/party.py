"""What two to four heroes meet, and what they can do together."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.party.effects import PassOn, Rope
from playbench.rules.odd_arms.party.rules import Growth, JoinedNova, PartyRules, Winding
from playbench.rules.odd_arms.perks.effects import Blast, Boost, Fire
from playbench.rules.odd_arms.perks.perk import Perk

PARTY = PartyRules(
    growth={
        "classic": (
            Growth(spawns=1.5, enemy_hp=1.4, boss_hp=1.0, enemy_bite=1.2, xp_needed=1.5),
            Growth(spawns=1.8, enemy_hp=1.92, boss_hp=1.0, enemy_bite=1.37, xp_needed=1.8),
            Growth(spawns=2.0, enemy_hp=2.3, boss_hp=1.0, enemy_bite=1.45, xp_needed=2.0),
        ),
        "night": (
            Growth(spawns=1.4, enemy_hp=1.35, boss_hp=1.25, enemy_bite=1.15, xp_needed=1.4),
            Growth(spawns=1.6, enemy_hp=1.65, boss_hp=1.4, enemy_bite=1.2, xp_needed=1.6),
            Growth(spawns=1.8, enemy_hp=2.0, boss_hp=1.5, enemy_bite=1.3, xp_needed=1.8),
        ),
    },
    winding=Winding(
        crawl_share=0.25,
        helper_within=3.2,
        takes=2.0,
        first_health=0.4,
        health_kept=0.6,
        grace=1.5,
        clears=4.0,
    ),
    joined_nova=JoinedNova(joins_within=1.0, reach_a_hero=2.0, damage_a_hero=100.0),
    shared_trinkets=by_name(
        Perk(
            name="skipping-rope",
            on="always",
            every=3,
            does=(Rope(span=15.0, thickness=0.5, damage=18.0, trips_for=0.8),),
        ),
        Perk(name="tin-can-phone", on="shoot", cooldown=0.5, does=(PassOn(span=20.0, passed=(Fire(),)),)),
        Perk(
            name="foam-hand",
            on="meeting",
            cooldown=9.0,
            does=(
                Blast(look="high-five", radius=6.0, damage=45.0, knockback=3.0),
                Boost(frenzy=2.5),
                PassOn(span=20.0, passed=(Boost(frenzy=2.5),)),
            ),
        ),
    ),
)
