"""The first edition."""

from dataclasses import replace

from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.editions.first.enemies import BOSSES, GUESTS, PARTS
from playbench.rules.odd_arms.editions.first.evolutions import EVOLUTIONS
from playbench.rules.odd_arms.editions.first.gifts import GIFTS
from playbench.rules.odd_arms.editions.first.trinkets import TRINKETS
from playbench.rules.odd_arms.editions.first.twists import DAILY_TWISTS, LEVELS
from playbench.rules.odd_arms.threats.desk_events import DESK_EVENTS, THINGS
from playbench.rules.odd_arms.threats.schedule import Timetable
from playbench.rules.odd_arms.threats.spawner import Formation, Spawning
from playbench.rules.odd_arms.units.enemies import BREEDS
from playbench.rules.odd_arms.units.hero import HEROES, Dash
from playbench.rules.odd_arms.units.score import Frenzy, Nova, Points
from playbench.rules.odd_arms.weapons.orbit import ORBITS
from playbench.rules.odd_arms.weapons.returning import RETURNINGS
from playbench.rules.odd_arms.weapons.shooter import SHOOTERS
from playbench.rules.odd_arms.weapons.upgrades import UPGRADES, Upgrade
from playbench.rules.odd_arms.world.hazards import RedCircles
from playbench.rules.odd_arms.world.levels import LevelCurve
from playbench.rules.odd_arms.world.patches import GROUNDS
from playbench.rules.odd_arms.world.projectiles import MISSILES

CLASSIC = Mode(
    spawning=Spawning(rings=(32, 38, 40, 42, 43, 44, 45, 120), rabbit_share=0.33, ahead_spread=0.7),
    circles=RedCircles(radius=4.5, loiter_radius=7.5),
    needs=LevelCurve(),
    upgrades={
        **UPGRADES,
        "another-round": replace(UPGRADES["another-round"], damage=0.45),
        "full-blast": replace(UPGRADES["full-blast"], added_damage=0.8),
    },
    timetable=Timetable(),
)

NIGHT = Mode(
    spawning=Spawning(
        rings=(26, 42, 48, 70, 90, 110, 90, 110),
        formations=(
            Formation(),
            Formation(groups=2, share=0.5),
            Formation(groups=3, share=0.6),
            Formation(share=0.55),
        ),
        trickle=1.3,
        bear_share=0.1,
        guests=tuple(GUESTS),
    ),
    circles=RedCircles(),
    needs=LevelCurve(first=10, percent=120, more=9),
    upgrades={**UPGRADES, "live-a-little": Upgrade(speed=0.1, hp=40, copies=2)},
    timetable=Timetable(
        bosses=tuple(BOSSES),
        goldens=tuple(GUESTS),
        events=DESK_EVENTS,
        hardening=1.6,
        last_boss_toughness=1.6,
        friend_toughness=0.9,
    ),
    things=THINGS,
    trinkets=TRINKETS,
    pockets=4,
    rerolls=2,
    evolutions=EVOLUTIONS,
    gifts=GIFTS,
    levels=LEVELS,
    daily_twists=DAILY_TWISTS,
)

FIRST = Edition(
    heroes=HEROES,
    orbits=ORBITS,
    returnings=RETURNINGS,
    shooters=SHOOTERS,
    enemies=BREEDS | GUESTS | PARTS | BOSSES,
    missiles=MISSILES,
    grounds=GROUNDS,
    points=Points(),
    dash=Dash(),
    nova=Nova(),
    frenzy=Frenzy(),
    heal_per_choice=8,
    modes={"classic": CLASSIC, "night": NIGHT},
)
