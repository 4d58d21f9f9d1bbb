"""The twelve weapons, and the cards that improve them."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.weapons.orbit import OrbitType
from playbench.rules.odd_arms.weapons.returning import ReturningType
from playbench.rules.odd_arms.weapons.shooter import ShooterType
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import WeaponRules

WEAPON_RULES = WeaponRules(
    crit_every=9,
    crit_damage=1.7,
    orbit_damage=15.0,
    orbit_spin=2.7,
    orbit_knockback=0.45,
    orbit_hits_every=0.5,
    lunges_a_turn=1.6,
    blade_damage=18.0,
    blade_speed=10.0,
    blade_knockback=0.6,
    blade_hits_every=0.4,
    shortest_throw=3.0,
    roams_within=7.0,
    shortest_hop=1.5,
    shot_damage=11.0,
    shot_speed=16.0,
    shot_knockback=0.3,
    muzzle=0.8,
    too_close=2.0,
    boss_margin=1.0,
)

ORBITS = by_name(
    OrbitType(name="sardine", count=3, damage=1.0, speed=1.2, radius=2.9, hit_radius=1.0),
    OrbitType(name="cactus", count=2, damage=1.65, speed=0.78, radius=3.3, hit_radius=1.25, knockback=1.5),
    OrbitType(name="plunger", count=4, damage=0.85, speed=1.5, radius=2.25, hit_radius=0.85),
)

RETURNINGS = by_name(
    ReturningType(
        name="banana",
        count=2,
        damage=1.0,
        speed=1.25,
        hit_radius=0.9,
        range=7.5,
        interval=1.2,
        fan=0.16,
        curl=1.6,
    ),
    ReturningType(
        name="pizza", count=1, damage=1.5, speed=0.82, hit_radius=1.65, range=8.0, interval=2.2, knockback=2.2
    ),
    ReturningType(
        name="croissant", count=3, damage=0.75, speed=1.45, hit_radius=0.7, range=6.4, interval=1.3, fan=0.5
    ),
    ReturningType(
        name="boomerang", count=1, damage=1.15, speed=1.6, hit_radius=0.95, range=13.0, interval=1.1, curl=0.6
    ),
    ReturningType(
        name="donut-disc",
        count=1,
        damage=1.5,
        speed=0.9,
        hit_radius=1.3,
        range=7.0,
        interval=1.5,
        knockback=0.2,
        linger=1.3,
    ),
)

SHOOTERS = by_name(
    ShooterType(
        name="duck",
        count=1,
        damage=0.72,
        speed=0.85,
        hit_radius=0.4,
        range=14.0,
        interval=0.42,
        fan=0.8,
        splash=2.0,
        homing=9.0,
    ),
    ShooterType(
        name="toaster", count=3, damage=0.7, speed=1.3, hit_radius=0.45, range=10.0, interval=0.62, fan=0.2
    ),
    ShooterType(
        name="teapot",
        count=2,
        damage=0.75,
        speed=0.55,
        hit_radius=0.5,
        range=9.0,
        interval=0.8,
        fan=0.28,
        knockback=2.2,
        splash=2.8,
    ),
    ShooterType(
        name="bubble-gun",
        count=2,
        damage=0.45,
        speed=0.8,
        hit_radius=0.6,
        range=8.0,
        interval=0.3,
        fan=0.22,
        knockback=0.6,
        drag=0.8,
    ),
)

UPGRADES = {
    "orbit-overload": Upgrade(improves="orbit", count=1, most=7, damage=0.22),
    "another-round": Upgrade(improves="returning", speed=0.15, range=0.1, damage=0.25),
    "full-blast": Upgrade(improves="shooter", rate=0.04, damage=0.2, count=1),
    "live-a-little": Upgrade(speed=0.1, hp=30),
}
