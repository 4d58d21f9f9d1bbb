"""Each hero's own gift."""

from playbench.rules.odd_arms.perks.effects import Blast, Boost, Fire, Slash, Spill, Throw
from playbench.rules.odd_arms.perks.perk import Perk

GIFTS = {
    "cat": Perk(
        name="nine-lives",
        on="knocked-out",
        cooldown=900.0,
        does=(Boost(hp=30, safety=2.0), Blast(look="nine-lives", radius=9.0, damage=80.0, knockback=8.0)),
    ),
    "frog": Perk(
        name="belly-flop",
        on="dash-end",
        does=(Blast(look="shockwave", radius=5.0, damage=50.0, knockback=2.5),),
    ),
    "shroom": Perk(name="spores", on="kill", every=5, cooldown=0.4, does=(Spill(ground="spores"),)),
    "capybara": Perk(name="hot-spring", on="standing", cooldown=4.0, does=(Spill(ground="bath"),)),
    "ramen": Perk(name="noodle-slash", on="dash", does=(Slash(length=12.0, width=3.2, damage=90.0),)),
    "penguin": Perk(
        name="reply-all",
        on="dash",
        does=(Fire(turn=-0.5), Fire(), Fire(turn=0.5), Throw(), Boost(safety=0.52)),
    ),
    "axolotl": Perk(name="regrow", on="crystal", every=8, does=(Boost(hp=1),)),
    "avocado": Perk(
        name="counterpunch",
        on="hurt",
        cooldown=3.0,
        does=(Blast(look="punch", radius=5.0, damage=35.0, knockback=2.0), Boost(frenzy=2.5)),
    ),
    "robot": Perk(name="clockwork", on="walking", every=3, does=(Boost(energy=2),)),
    "snail": Perk(name="slime-trail", on="walking", every=9, does=(Spill(ground="slime"),)),
}
