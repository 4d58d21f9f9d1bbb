"""What each weapon becomes, once it is levelled and its partner is held."""

from dataclasses import replace

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.editions.first.weapons import ORBITS, RETURNINGS, SHOOTERS
from playbench.rules.odd_arms.perks.effects import (
    ApplyStatus,
    Blast,
    Boost,
    Gather,
    Ricochet,
    Scatter,
    Spill,
    Swallow,
)
from playbench.rules.odd_arms.perks.perk import Evolution

SCOOP = (Blast(look="scoop", radius=2.2, damage=12.0, freezes=0.6), Spill(ground="ice-cream"))

EVOLUTIONS = by_name(
    Evolution(
        name="shark-saw",
        partner="battery",
        becomes=replace(ORBITS["sardine"], damage=2.0, hit_radius=1.4, lunge=4.5),
        on="orbit-hit",
        does=(Swallow(look="chomp", radius=0.1, hp=22.0),),
    ),
    Evolution(
        name="pinata",
        partner="firecracker",
        becomes=replace(ORBITS["cactus"], damage=2.4, speed=1.0, hit_radius=1.5),
        on="orbit-hit",
        cooldown=0.9,
        does=(Blast(look="sweets", radius=3.6, damage=28.0), Boost(hp=1)),
    ),
    Evolution(
        name="royal-flush",
        partner="whoopee-cushion",
        becomes=replace(ORBITS["plunger"], damage=2.0, radius=3.4, hit_radius=1.2),
        on="orbit-hit",
        cooldown=3.0,
        does=(Spill(ground="whirlpool"),),
    ),
    Evolution(
        name="banana-split",
        partner="ice-cube",
        becomes=replace(RETURNINGS["banana"], damage=1.4, hit_radius=1.2, interval=1.4),
        on="turn",
        does=(Scatter(count=3, distance=2.2, does=SCOOP),),
    ),
    Evolution(
        name="pizza-ufo",
        partner="magnet",
        becomes=replace(
            RETURNINGS["pizza"], damage=2.6, hit_radius=2.1, knockback=0.0, linger=2.6, roam=4.0, interval=2.4
        ),
        on="hover",
        every=24,
        does=(Spill(ground="tractor-beam"), Swallow(look="abduct", radius=2.8, hp=55.0), Gather(radius=4.0)),
    ),
    Evolution(
        name="crab-croissant",
        partner="thumbtack",
        becomes=replace(
            RETURNINGS["croissant"],
            damage=0.9,
            hit_radius=0.9,
            knockback=0.0,
            linger=2.0,
            roam=7.0,
            interval=2.2,
        ),
        on="landing",
        does=(Blast(look="pinch", radius=0.8, damage=8.0), ApplyStatus(mark="slowed", seconds=1.5)),
    ),
    Evolution(
        name="kangaroo",
        partner="bouncy-ball",
        becomes=replace(
            RETURNINGS["boomerang"], damage=1.4, hit_radius=1.2, linger=2.0, roam=12.0, interval=2.0
        ),
        on="landing",
        does=(Blast(look="stomp", radius=2.5, damage=20.0, knockback=1.0),),
    ),
    Evolution(
        name="donut-hole",
        partner="yo-yo",
        becomes=replace(
            RETURNINGS["donut-disc"], damage=1.8, hit_radius=1.7, knockback=0.0, linger=1.6, interval=2.2
        ),
        on="turn",
        does=(Spill(ground="black-hole"),),
    ),
    Evolution(
        name="mother-duck",
        partner="piggy-bank",
        becomes=replace(SHOOTERS["duck"], damage=0.9, interval=0.5),
        on="shot-lands",
        cooldown=0.15,
        does=(Ricochet(count=2, reach=9.0),),
    ),
    Evolution(
        name="toast-dragon",
        partner="matchbox",
        becomes=replace(
            SHOOTERS["toaster"],
            count=1,
            damage=0.55,
            speed=1.1,
            hit_radius=0.8,
            range=9.0,
            interval=0.2,
            fan=0.16,
        ),
        on="shooter-hit",
        does=(ApplyStatus(mark="burning", seconds=2.0, damage=6.0),),
    ),
    Evolution(
        name="storm-teacup",
        partner="umbrella",
        becomes=replace(SHOOTERS["teapot"], damage=1.0, speed=0.7, knockback=1.2),
        on="shot-lands",
        cooldown=1.4,
        does=(Spill(ground="storm"),),
    ),
    Evolution(
        name="octo-bath",
        partner="mirror",
        becomes=replace(
            SHOOTERS["bubble-gun"],
            count=6,
            damage=1.3,
            hit_radius=1.0,
            interval=0.6,
            drag=0.6,
            all_round=True,
        ),
        on="shooter-hit",
        every=3,
        does=(ApplyStatus(mark="bubbled", seconds=1.2),),
    ),
)
