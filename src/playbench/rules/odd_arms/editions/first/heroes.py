"""The ten heroes, what they all can do, and what they score."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.units.hero import Body, Dash, HeroStats
from playbench.rules.odd_arms.units.score import Frenzy, Nova, Points

HEROES = by_name(
    HeroStats(name="cat", hp=100, speed=6.8, magnet=1.35, dash_cooldown=2.4, dash_damage=90),
    HeroStats(name="frog", hp=130, speed=6.8, dash_cooldown=2.4, dash_damage=135),
    HeroStats(name="shroom", hp=90, speed=7.6, dash_cooldown=1.8, dash_damage=90),
    HeroStats(name="capybara", hp=160, speed=5.8, magnet=1.15, dash_cooldown=3.0, dash_damage=110),
    HeroStats(name="ramen", hp=105, speed=7.2, dash_cooldown=2.2, dash_damage=120),
    HeroStats(name="penguin", hp=80, speed=7.1, dash_cooldown=1.5, dash_damage=75),
    HeroStats(name="axolotl", hp=85, speed=7.3, magnet=1.6, dash_cooldown=2.4, dash_damage=75),
    HeroStats(name="avocado", hp=120, speed=6.4, dash_cooldown=2.1, dash_damage=130),
    HeroStats(name="robot", hp=115, speed=6.2, dash_cooldown=2.8, dash_damage=165),
    HeroStats(name="snail", hp=190, speed=5.2, magnet=1.2, dash_cooldown=3.2, dash_damage=120),
)

BODY = Body(radius=0.6, graze=0.3, safe_after_hit=0.85, turn_memory=60, sharpest_bend=0.6)
DASH = Dash(speed=3.7, seconds=0.2, safe_for=0.45, radius=2.0, knockback=3.0)
NOVA = Nova(energy=100, energy_per_kill=2, radius=11.0, damage=200, knockback=12.0)
FRENZY = Frenzy(streak=25, seconds=5.0, cooldown=13.0, haste=1.65)
POINTS = Points(
    per_xp=10,
    streak_step=40,
    most_multiplier=5,
    per_second=10,
    boss=3000,
    win=5000,
    per_second_early=200,
    unhurt=10000,
    per_hit=500,
    percent_per_level=25,
)
