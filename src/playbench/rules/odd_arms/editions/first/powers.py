"""The triggers and the effects that a player's own power is made of."""

from playbench.rules.odd_arms.perks.effects import Blast, Boost, Flash, Lightning, Puddle, Ricochet, Slash
from playbench.rules.odd_arms.perks.powers import PowerEffect, PowerRules, PowerTrigger

TRIGGERS = {
    "dash": PowerTrigger(on="dash-end", usual_wait=6.0),
    "run": PowerTrigger(on="walking", one_in=30, usual_wait=3.0),
    "hurt": PowerTrigger(on="hurt", rests_for=2.0, usual_wait=8.0),
    "crowd": PowerTrigger(on="crowded", rests_for=6.0, usual_wait=14.0),
    "kill": PowerTrigger(on="kill", one_in=20, rests_for=2.0, usual_wait=6.0),
    "crystal": PowerTrigger(on="crystal", one_in=10, rests_for=2.0, usual_wait=5.5),
    "card": PowerTrigger(on="card", usual_wait=12.0),
    "clock": PowerTrigger(on="always", rests_for=7.0, usual_wait=8.0),
}

EFFECTS = {
    "ice": PowerEffect(
        parts=(Blast(look="power-ice", radius=4.0, damage=17.0, freezes=0.6),),
        by_half=("damage", "freezes"),
        by_quarter=("radius",),
    ),
    "fire": PowerEffect(
        parts=(Blast(look="power-fire", radius=3.7, damage=26.0, knockback=0.6),),
        by_half=("damage",),
        by_quarter=("radius",),
    ),
    "lightning": PowerEffect(
        parts=(Flash(look="power-lightning", radius=2.0), Lightning(jumps=3, reach=8.0, damage=19.0)),
        by_half=("jumps", "damage"),
    ),
    "slash": PowerEffect(
        parts=(Flash(look="power-slash", radius=2.0), Slash(length=8.0, width=2.6, damage=46.0)),
        by_half=("damage",),
        by_quarter=("length", "width"),
    ),
    "wind": PowerEffect(
        parts=(Blast(look="power-wind", radius=4.2, damage=18.0, knockback=2.0),),
        by_half=("damage", "knockback"),
        by_quarter=("radius",),
    ),
    "whirlpool": PowerEffect(
        parts=(Puddle(look="power-whirlpool", ground="whirlpool", radius=3.1, seconds=1.3, harm=0.7),),
        by_half=("harm",),
        by_quarter=("radius",),
    ),
    "slime": PowerEffect(
        parts=(Puddle(look="power-slime", ground="slime", radius=3.2, seconds=1.8, harm=2.3),),
        by_half=("seconds",),
        by_quarter=("radius",),
    ),
    "shots": PowerEffect(
        parts=(Flash(look="power-shots", radius=2.0), Ricochet(count=2, reach=12.0)), in_full=("count",)
    ),
    "heal": PowerEffect(
        parts=(Flash(look="power-heal", radius=2.0), Boost(hp=1)), in_full=("hp",), price=4.0
    ),
    "charge": PowerEffect(
        parts=(Flash(look="power-charge", radius=2.0), Boost(energy=5)), in_full=("energy",)
    ),
}

POWERS = PowerRules(budget=1.7, triggers=TRIGGERS, effects=EFFECTS)
