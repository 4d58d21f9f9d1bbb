"""What each level adds to the ones before it, and the daily runs' twists."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.perks.effects import Blast, Fuse, Spill
from playbench.rules.odd_arms.perks.perk import Twist

LEVELS = (
    Twist(name="rush-hour", events=2.0, toughness=1.2, bite=1.2, pace=1.08),
    Twist(
        name="hot-foot", on="red-circle", does=(Spill(ground="embers"),), toughness=1.2, bite=1.2, pace=1.08
    ),
    Twist(
        name="sore-losers",
        on="kill",
        every=12,
        cooldown=0.5,
        does=(Fuse(radius=2.6, seconds=1.2, damage=12),),
        toughness=1.35,
        bite=1.15,
        pace=1.15,
    ),
    Twist(name="double-bill", last_bosses=2),
)

DAILY_TWISTS = by_name(
    Twist(name="gold-rush", goldens=3.0, toughness=1.25),
    Twist(name="glass-toys", toughness=0.55, bite=2.0),
    Twist(name="traffic-jam", favourite="pull-back-car"),
    Twist(
        name="popcorn",
        on="kill",
        every=2,
        does=(Blast(look="popcorn", radius=2.0, damage=16.0, knockback=1.0),),
        toughness=1.2,
    ),
    Twist(name="toy-parade", favourite="tin-soldier"),
    Twist(name="cluttered-desk", clutter=2),
    Twist(name="sugar-rush", pace=1.3, hero_pace=1.3),
)
