"""What lies on the desk, what it sets going, and what is shot or spilt on it."""

from playbench.rules.odd_arms.editions.entries import by_name
from playbench.rules.odd_arms.threats.desk_events import Crossing, Rolling, Toppling
from playbench.rules.odd_arms.world.desk import DeskRules, ObstacleType
from playbench.rules.odd_arms.world.patches import PatchRules, PatchType
from playbench.rules.odd_arms.world.projectiles import ProjectileType

DESK = DeskRules(half_width=24.0, passage=3.0, clear_start=4.0, placing_tries=40, leads_from=1.0)

OBSTACLES = by_name(
    ObstacleType(name="pencil", count=2, length=10.0, radius=0.55),
    ObstacleType(name="eraser", count=2, length=4.0, radius=1.0),
    ObstacleType(name="glue", count=2, length=4.5, radius=0.9, leaks="glue"),
)

DESK_EVENTS = (
    Crossing(
        name="train",
        missile="train",
        beats=2,
        every=4.5,
        length=70.0,
        fuse=1.4,
        lead=1.6,
        margin=0.6,
        lines_tried=4,
    ),
    Rolling(
        name="marbles",
        missile="marble",
        beats=2,
        every=3.0,
        count=8,
        spacing=3.6,
        length=30.0,
        shown_share=0.25,
        rolled_share=1.3,
        latest_start=1.2,
        fuse=1.4,
    ),
    Crossing(
        name="paper-planes",
        missile="paper-plane",
        beats=6,
        every=1.0,
        length=32.0,
        fuse=0.9,
        lead=1.3,
        margin=0.6,
        lines_tried=4,
    ),
    Toppling(
        name="dominoes",
        missile="domino",
        radius=9.0,
        tightens=0.26,
        count=27,
        height=3.0,
        breadth=2.2,
        step_share=0.8,
        fuse=1.5,
        gap=0.13,
        damage=16,
        crush=200.0,
    ),
)

PROJECTILES = by_name(
    ProjectileType(name="cork", radius=0.35, speed=10.0, damage=10),
    ProjectileType(name="ball", radius=0.5, speed=7.0, damage=12),
    ProjectileType(name="dust", radius=0.65, speed=8.0, damage=12),
    ProjectileType(
        name="marble",
        slot="desk:marble",
        radius=0.8,
        speed=9.0,
        damage=12,
        crush=90.0,
        at_obstacles="bounces",
    ),
    ProjectileType(
        name="train",
        slot="prop:train",
        radius=1.7,
        length=16.0,
        speed=26.0,
        damage=30,
        crush=500.0,
        at_obstacles="passes",
    ),
    ProjectileType(
        name="paper-plane",
        slot="desk:paper-plane",
        radius=1.0,
        speed=26.0,
        damage=14,
        crush=120.0,
        at_obstacles="passes",
    ),
    ProjectileType(name="domino", slot="desk:domino", radius=0.7, speed=0.0, damage=0, at_obstacles="passes"),
)

PATCH_RULES = PatchRules(pulses_every=0.4, marks_for=0.6, burst_share=0.7)

PATCHES = by_name(
    PatchType(name="glue", side="both", radius=3.0, seconds=900.0, mark="slowed", footing=0.55),
    PatchType(name="embers", side="enemy", radius=2.2, seconds=5.0, bite=7),
    PatchType(name="paste", radius=2.0, seconds=4.0, damage=5.0, mark="frozen"),
    PatchType(name="tacks", radius=1.5, seconds=4.0, damage=9.0),
    PatchType(name="slime", radius=1.6, seconds=3.0, damage=2.0, mark="slowed"),
    PatchType(name="spores", radius=2.6, seconds=3.0, damage=9.0, mark="slowed"),
    PatchType(name="bath", radius=3.4, seconds=2.4, damage=9.0, mark="slowed", heal=2),
    PatchType(name="stink", radius=3.5, seconds=2.0, damage=5.0, mark="slowed"),
    PatchType(name="ice-cream", radius=1.8, seconds=1.6, mark="slowed"),
    PatchType(name="whirlpool", radius=5.0, seconds=2.0, damage=9.0, mark="slowed", pull=3.0, burst=45.0),
    PatchType(name="tractor-beam", radius=2.8, seconds=0.5, mark="slowed", pull=1.0),
    PatchType(name="black-hole", radius=5.0, seconds=1.6, damage=4.0, pull=3.0, burst=30.0),
    PatchType(name="storm", radius=4.5, seconds=3.2, damage=24.0, bolts=3),
    PatchType(name="sunspot", radius=2.2, seconds=1.6, damage=24.0),
)
