"""The trinkets."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.perks.effects import (
    ApplyStatus,
    AtToughest,
    Blast,
    Boost,
    Fire,
    Gather,
    Lightning,
    Ricochet,
    Roll,
    Spill,
    Throw,
)
from playbench.rules.odd_arms.perks.perk import Perk
from playbench.rules.trig import PI

SURPRISES = (
    Blast(look="firework", radius=6.0, damage=60.0, knockback=2.0),
    Blast(look="frost", radius=8.0, freezes=2.5),
    Lightning(jumps=8, reach=7.0, damage=50.0),
    Boost(hp=6),
    Boost(frenzy=4.0),
    Boost(look="charge", energy=40),
)

TRINKETS = by_name(
    Perk(name="bouncy-ball", on="shot-lands", cooldown=0.25, does=(Ricochet(count=1, reach=8.0),)),
    Perk(
        name="firecracker",
        on="crystal",
        every=4,
        cooldown=0.3,
        does=(Blast(look="firework", radius=4.2, damage=30.0, knockback=0.6),),
    ),
    Perk(name="magnet", on="dash", does=(Gather(look="magnet", radius=16.0),)),
    Perk(name="battery", on="crit", cooldown=0.3, does=(Lightning(jumps=3, reach=5.0, damage=16.0),)),
    Perk(name="ice-cube", on="returning-hit", does=(ApplyStatus(mark="frozen", seconds=1.0),)),
    Perk(name="matchbox", on="orbit-hit", does=(ApplyStatus(mark="burning", seconds=3.0, damage=12.0),)),
    Perk(name="mirror", on="shoot", does=(Fire(turn=PI),)),
    Perk(name="thumbtack", on="walking", every=7, does=(Spill(ground="tacks"),)),
    Perk(
        name="whoopee-cushion",
        on="crowded",
        cooldown=7.0,
        does=(Blast(look="toot", radius=5.0, damage=35.0, knockback=6.0), Spill(ground="stink")),
    ),
    Perk(
        name="piggy-bank",
        on="crystal",
        every=50,
        does=(Blast(look="coins", radius=7.0, damage=65.0, knockback=1.5), Boost(xp=8)),
    ),
    Perk(name="umbrella", on="threatened", cooldown=22.0, does=(Boost(look="umbrella", safety=0.85),)),
    Perk(name="yo-yo", on="catch", does=(Throw(),)),
    Perk(name="glue-stick", on="dashing", every=4, does=(Spill(ground="paste"),)),
    Perk(
        name="alarm-clock", on="always", cooldown=13.0, does=(Blast(look="alarm", radius=18.0, freezes=2.0),)
    ),
    Perk(name="dice", on="kill", every=35, does=(Roll(faces=SURPRISES),)),
    Perk(
        name="magnifier",
        on="always",
        cooldown=3.0,
        does=(AtToughest(reach=11.0, does=Spill(ground="sunspot")),),
    ),
    Perk(name="roller-skate", on="dash-kill", cooldown=0.6, does=(Boost(look="charge", dash=1.2),)),
    Perk(name="plaster", on="calm", cooldown=1.8, does=(Boost(hp=1),)),
)
