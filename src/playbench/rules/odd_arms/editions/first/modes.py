"""What Classic and Night Shift each send, and when."""

from dataclasses import replace

from playbench.rules.odd_arms.edition import Mode
from playbench.rules.odd_arms.editions.first.desk import DESK_EVENTS, OBSTACLES
from playbench.rules.odd_arms.editions.first.enemies import BOSSES, GUESTS
from playbench.rules.odd_arms.editions.first.evolutions import EVOLUTIONS
from playbench.rules.odd_arms.editions.first.gifts import GIFTS
from playbench.rules.odd_arms.editions.first.trinkets import TRINKETS
from playbench.rules.odd_arms.editions.first.twists import DAILY_TWISTS, LEVELS
from playbench.rules.odd_arms.editions.first.weapons import UPGRADES
from playbench.rules.odd_arms.threats.red_circles import RedCircleRules
from playbench.rules.odd_arms.threats.schedule import Timetable
from playbench.rules.odd_arms.threats.spawner import Formation, Spawning
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.world.levels import LevelCurve

CLASSIC = Mode(
    spawning=Spawning(
        trickle=1.0,
        longest_wait=0.52,
        shortest_wait=0.18,
        quickening=0.0016,
        nearest=12.0,
        furthest=16.0,
        opening_seconds=1.0,
        opening_nearest=8.0,
        opening_furthest=11.0,
        clearance=7.0,
        ahead_share=0.8,
        ahead_spread=0.7,
        widening=0.15,
        surge_every=22.0,
        surge_radius=13.0,
        rings=(32, 38, 40, 42, 43, 44, 45, 120),
        formations=(Formation(),),
        chomper="red-chomper",
        rabbit="spring-rabbit",
        bear="crown-bear",
        rabbit_share=0.33,
        bear_share=0.17,
        bears_from=60.0,
        guests=(),
        first_guest_at=8.0,
        guest_every=20.0,
        guest_share=0.22,
        surge_guest_share=0.1,
        favourite_weight=4,
    ),
    circles=RedCircleRules(
        first_at=28.0,
        longest_wait=9.0,
        shortest_wait=4.4,
        quickens_in=50.0,
        fuse=2.0,
        radius=4.5,
        damage=22,
        loiter_radius=7.5,
        loiters_after=2,
    ),
    needs=LevelCurve(first=20, percent=140, more=10),
    upgrades={
        **UPGRADES,
        "another-round": replace(UPGRADES["another-round"], damage=0.45),
        "full-blast": replace(UPGRADES["full-blast"], added_damage=0.8),
    },
    timetable=Timetable(
        bosses=(),
        first_boss_at=65.0,
        last_boss_at=145.0,
        last_boss_toughness=3.0,
        friend_toughness=1.0,
        boss_distance=9.0,
        rest_after_win=10.0,
        overtime_safety=1.0,
        overtime_boss_every=30.0,
        most_bosses=3,
        goldens=(),
        first_golden_at=40.0,
        golden_every=68.0,
        golden_toughness=4.0,
        golden_distance=11.0,
        events=(),
        first_event_at=34.0,
        event_every=48.0,
        hardening=0.0,
        temper=45.0,
        pace_lag=3.0,
        fastest_pace=2.0,
    ),
    evolves_at=3,
)

NIGHT = Mode(
    spawning=replace(
        CLASSIC.spawning,
        trickle=1.3,
        ahead_spread=0.5,
        rings=(26, 42, 48, 70, 90, 110, 90, 110),
        formations=(
            Formation(),
            Formation(groups=2, share=0.5),
            Formation(groups=3, share=0.6),
            Formation(share=0.55),
        ),
        rabbit_share=0.28,
        bear_share=0.1,
        guests=tuple(GUESTS),
    ),
    circles=replace(CLASSIC.circles, radius=3.4, loiter_radius=0.0),
    needs=LevelCurve(first=10, percent=120, more=9),
    upgrades={**UPGRADES, "live-a-little": Upgrade(speed=0.1, hp=40, copies=2)},
    timetable=replace(
        CLASSIC.timetable,
        bosses=tuple(BOSSES),
        last_boss_toughness=1.6,
        friend_toughness=0.9,
        goldens=tuple(GUESTS),
        events=DESK_EVENTS,
        hardening=1.6,
    ),
    things=OBSTACLES,
    trinkets=TRINKETS,
    pockets=4,
    rerolls=2,
    evolutions=EVOLUTIONS,
    evolves_at=3,
    gifts=GIFTS,
    levels=LEVELS,
    daily_twists=DAILY_TWISTS,
)
