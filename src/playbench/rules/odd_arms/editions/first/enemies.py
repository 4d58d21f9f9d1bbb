"""The three wind-up monsters of both modes, the enemies that wake at night, and the bosses."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.threats.attackers import AttackerType, AttackRules
from playbench.rules.odd_arms.threats.attacks import (
    Breathe,
    Charge,
    Lash,
    Leap,
    Quake,
    Rain,
    Rouse,
    Shoot,
    Suck,
)
from playbench.rules.odd_arms.units.enemies import EnemyType
from playbench.rules.odd_arms.units.horde import HordeRules
from playbench.rules.trig import TAU

HORDE = HordeRules(
    most_alive=180,
    hp_scale=1.3,
    toughens_in=260.0,
    standoff=0.48,
    slide_loss=0.15,
    hardest_shove=0.35,
    split_knockback=1.5,
    paces={"frozen": 0.0, "bubbled": 0.0, "slowed": 0.45, "roused": 1.5, "furious": 1.5},
    burns_every=0.5,
)
ATTACK_RULES = AttackRules(most_at_once=6, least_speed=0.5, first_walk=0.5, furious_hurry=0.35)

MONSTERS = by_name(
    EnemyType(name="red-chomper", hp=30, speed=2.35, bite=9, xp=1, radius=0.7, weight=1.0),
    EnemyType(name="spring-rabbit", hp=23, speed=3.5, bite=9, xp=1, radius=0.55, weight=0.8),
    EnemyType(name="crown-bear", hp=130, speed=1.7, bite=18, xp=3, radius=1.1, weight=2.5),
)

GUESTS: dict[str, EnemyType] = by_name(
    AttackerType(
        name="pull-back-car",
        hp=40,
        speed=3.0,
        bite=13,
        xp=2,
        radius=0.8,
        weight=1.4,
        attacks=(
            Charge(name="pull-back-car", reach=10.0, wind_up=0.9, lasts=0.8, rest=1.2, lead=0.6, length=16.0),
        ),
    ),
    AttackerType(
        name="tin-soldier",
        hp=32,
        speed=2.4,
        bite=9,
        xp=2,
        radius=0.6,
        weight=1.0,
        attacks=(
            Shoot(name="tin-soldier", reach=10.5, wind_up=0.8, rest=2.2, walk=0.4, lead=0.9, missile="cork"),
        ),
    ),
    EnemyType(
        name="nesting-doll",
        hp=60,
        speed=1.9,
        bite=12,
        xp=1,
        radius=1.0,
        weight=2.0,
        splits_into=("middle-doll", "middle-doll"),
    ),
    AttackerType(
        name="spinning-top",
        hp=45,
        speed=3.2,
        bite=11,
        xp=2,
        radius=0.9,
        weight=1.2,
        attacks=(
            Leap(
                name="spinning-top",
                reach=9.0,
                wind_up=0.5,
                lasts=0.7,
                rest=1.3,
                walk=1.8,
                lead=1.25,
                radius=2.0,
                damage=11,
            ),
        ),
    ),
    AttackerType(
        name="cymbal-monkey",
        hp=55,
        speed=2.2,
        bite=9,
        xp=3,
        radius=0.75,
        weight=1.2,
        attacks=(
            Rouse(
                name="cymbal-monkey",
                reach=9.0,
                wind_up=0.9,
                rest=1.8,
                walk=0.5,
                radius=6.5,
                seconds=3.5,
                heal=0.3,
            ),
        ),
    ),
)

PARTS = by_name(
    EnemyType(
        name="middle-doll",
        hp=24,
        speed=3.0,
        bite=9,
        xp=1,
        radius=0.7,
        weight=1.0,
        figure="nesting-doll",
        size=0.7,
        splits_into=("baby-doll", "baby-doll"),
    ),
    EnemyType(
        name="baby-doll",
        hp=9,
        speed=4.3,
        bite=6,
        xp=1,
        radius=0.45,
        weight=0.6,
        figure="nesting-doll",
        size=0.45,
    ),
)

BOSSES: dict[str, EnemyType] = by_name(
    AttackerType(
        name="jack-in-the-box",
        boss=True,
        entrance=1.6,
        hp=1900,
        speed=2.6,
        bite=18,
        xp=25,
        radius=2.1,
        weight=80.0,
        attacks=(
            Leap(
                name="pounce",
                reach=40.0,
                wind_up=0.6,
                lasts=0.8,
                rest=1.2,
                lead=0.8,
                pose="leap",
                radius=4.0,
                damage=24,
            ),
            Shoot(
                name="confetti",
                wind_up=0.9,
                lasts=1.5,
                missile="ball",
                count=10,
                spread=TAU,
                volleys=3,
                range=20.0,
            ),
            Rain(
                name="juggle",
                reach=40.0,
                wind_up=0.5,
                lasts=2.4,
                lead=0.9,
                every=0.45,
                fuse=1.1,
                radius=2.3,
                damage=16,
            ),
        ),
    ),
    AttackerType(
        name="wind-up-dinosaur",
        boss=True,
        entrance=1.6,
        hp=2000,
        speed=3.0,
        bite=22,
        xp=25,
        radius=2.2,
        weight=80.0,
        attacks=(
            Charge(name="stampede", reach=40.0, wind_up=1.1, lasts=1.1, rest=1.4, lead=0.7, length=20.0),
            Breathe(
                name="spark-breath",
                reach=9.0,
                wind_up=1.2,
                lasts=0.6,
                lead=0.5,
                length=12.0,
                spread=1.0,
                damage=22,
                leaves="embers",
                spots=((0.45, 0.0), (0.78, -0.2), (0.78, 0.2)),
            ),
            Quake(
                name="stomp", reach=10.0, wind_up=1.1, lasts=1.2, radii=(5.0, 9.5, 14.0), width=2.2, damage=18
            ),
        ),
    ),
    AttackerType(
        name="vacuum-cleaner",
        boss=True,
        entrance=1.6,
        hp=2000,
        speed=3.4,
        bite=18,
        xp=25,
        radius=2.0,
        weight=80.0,
        attacks=(
            Suck(
                name="suck",
                reach=11.0,
                wind_up=0.6,
                lasts=1.3,
                lead=0.6,
                length=14.0,
                spread=1.1,
                pull=4.0,
                enemy_pull=1.5,
                damage=22,
            ),
            Shoot(
                name="blowback",
                reach=40.0,
                wind_up=0.8,
                lasts=1.2,
                lead=0.8,
                missile="dust",
                count=3,
                spread=1.5,
                volleys=3,
                range=22.0,
            ),
            Lash(
                name="cord-whip",
                reach=12.0,
                wind_up=1.0,
                lasts=0.9,
                lines=5,
                length=15.0,
                width=2.0,
                damage=18,
            ),
        ),
    ),
)
