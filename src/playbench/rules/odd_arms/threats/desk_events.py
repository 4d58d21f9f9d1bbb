"""What lies on the desk, and what it sets going. Its events flatten enemies too."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import by_name, ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.threats.schedule import DeskEvent
from playbench.rules.odd_arms.weapons.weapon import from_middle
from playbench.rules.odd_arms.world.desk import ObstacleType
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng
from playbench.rules.trig import RIGHT_ANGLE, TAU, cos, sin


def _line_through(x: float, z: float, angle: float, length: float, width: float) -> Shape:
    return Shape("line", x - sin(angle) * length / 2, z - cos(angle) * length / 2, length, angle, width)


def _clutter(world: World, line: Shape) -> int:
    points = [line.point(step) for step in range(0, int(line.radius), 2)]
    return len([x for x, z in points if world.desk.bar_at(x, z, line.width / 2)])


@dataclass(frozen=True, kw_only=True)
class Crossing(DeskEvent):
    """Something fast runs along a line through the hero's path, where the desk is clearest."""

    missile: str
    length: float
    fuse: float
    lead: float

    def beat(self, world: World, rng: Rng) -> None:
        missile, (x, z) = world.projectiles.missiles[self.missile], world.hero.spot_after(self.lead)
        lines = [
            _line_through(x, z, rng.between(0, TAU), self.length, 2 * missile.radius + 0.6) for _ in range(4)
        ]
        line = min(lines, key=lambda line: _clutter(world, line))
        seconds = (self.length + missile.length) / missile.speed
        hazard = world.hazards.warn(self.name, line, world.tick, self.fuse)
        hazard.gone += ticks(seconds)
        x, z = line.point(-missile.length / 2)
        world.projectiles.launch(self.missile, x, z, line.angle, hazard.due, seconds)


@dataclass(frozen=True, kw_only=True)
class Rolling(DeskEvent):
    """A wide front with gaps rolls over the hero's place."""

    missile: str
    count: int
    spacing: float
    length: float
    fuse: float

    def beat(self, world: World, rng: Rng) -> None:
        front = _line_through(world.hero.x, world.hero.z, rng.between(0, TAU), self.length, 0.0)
        missile = world.projectiles.missiles[self.missile]
        for place in range(self.count):
            x, z = front.point(0.0, self.spacing * from_middle(place, self.count))
            lane = Shape("line", x, z, self.length / 4, front.angle, 2 * missile.radius)
            due = world.hazards.warn(self.name, lane, world.tick, self.fuse + rng.between(0, 1.2)).due
            world.projectiles.launch(self.missile, x, z, front.angle, due, 1.3 * self.length / missile.speed)


@dataclass(frozen=True, kw_only=True)
class Toppling(DeskEvent):
    """A spiral stands up round the hero, and falls from the outside in."""

    missile: str
    radius: float
    tightens: float
    count: int
    height: float
    fuse: float
    gap: float
    """Seconds from one's fall to the next one's."""
    damage: int
    crush: float

    def beat(self, world: World, rng: Rng) -> None:
        angle = rng.between(0, TAU)
        for place in range(self.count):
            radius, falls = self.radius - self.tightens * place, self.fuse + self.gap * place
            x, z = world.hero.x + sin(angle) * radius, world.hero.z + cos(angle) * radius
            turn = 0.8 * self.height / radius
            line = Shape("line", x, z, self.height, angle + RIGHT_ANGLE + turn / 2, 2.2)
            lit = world.tick + ticks(self.gap * place)
            world.hazards.warn(self.name, line, lit, self.fuse, self.damage).crush = self.crush
            world.projectiles.launch(self.missile, x, z, line.angle, world.tick, falls)
            angle += turn


THINGS = by_name(
    ObstacleType(name="pencil", count=2, length=10.0, radius=0.55),
    ObstacleType(name="eraser", count=2, length=4.0, radius=1.0),
    ObstacleType(name="glue", count=2, length=4.5, radius=0.9, leaks="glue"),
)

DESK_EVENTS = (
    Crossing(name="train", missile="train", beats=2, every=4.5, length=70.0, fuse=1.4, lead=1.6),
    Rolling(
        name="marbles", missile="marble", beats=2, every=3.0, count=8, spacing=3.6, length=30.0, fuse=1.4
    ),
    Crossing(name="paper-planes", missile="paper-plane", beats=6, every=1.0, length=32.0, fuse=0.9, lead=1.3),
    Toppling(
        name="dominoes",
        missile="domino",
        radius=9.0,
        tightens=0.26,
        count=27,
        height=3.0,
        fuse=1.5,
        gap=0.13,
        damage=16,
        crush=200.0,
    ),
)
