"""The kinds of thing that the desk sets going. They flatten enemies too."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.shapes import Shape, from_middle
from playbench.rules.odd_arms.arena.work import MAKE, STEP
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng
from playbench.rules.tables import Table, within
from playbench.rules.trig import RIGHT_ANGLE, TAU, cos, sin


@dataclass(frozen=True, kw_only=True)
class DeskEvent(Table):
    name: str
    missile: str
    fuse: float
    beats: int = 1
    every: float = 1.0

    def beat(self, world: World, hero: Hero, rng: Rng) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Crossing(DeskEvent):
    """Something fast runs along a line through the hero's path, where the desk is clearest."""

    length: float
    lead: float
    margin: float
    """The warning is this much wider than what it warns of."""
    lines_tried: int = within(1)

    def beat(self, world: World, hero: Hero, rng: Rng) -> None:
        missile, (x, z) = world.projectiles.types[self.missile], hero.spot_after(self.lead)
        width = 2 * missile.radius + self.margin
        lines = [
            _line_through(x, z, rng.between(0, TAU), self.length, width) for _ in range(self.lines_tried)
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

    count: int
    spacing: float
    length: float
    shown_share: float
    rolled_share: float
    """These two are shares of the length."""
    latest_start: float

    def beat(self, world: World, hero: Hero, rng: Rng) -> None:
        front = _line_through(hero.x, hero.z, rng.between(0, TAU), self.length, 0.0)
        missile = world.projectiles.types[self.missile]
        for place in range(self.count):
            x, z = front.point(0.0, self.spacing * from_middle(place, self.count))
            lane = Shape("line", x, z, self.length * self.shown_share, front.angle, 2 * missile.radius)
            hazard = world.hazards.warn(
                self.name, lane, world.tick, self.fuse + rng.between(0, self.latest_start)
            )
            seconds = self.rolled_share * self.length / missile.speed
            world.projectiles.launch(self.missile, x, z, front.angle, hazard.due, seconds)


@dataclass(frozen=True, kw_only=True)
class Toppling(DeskEvent):
    """A spiral stands up round the hero, and falls from the outside in."""

    radius: float
    tightens: float
    count: int
    height: float
    breadth: float
    step_share: float
    """From one to the next, as a share of their height."""
    gap: float
    """Seconds from one's fall to the next one's."""
    damage: int
    crush: float

    def beat(self, world: World, hero: Hero, rng: Rng) -> None:
        angle = rng.between(0, TAU)
        for place in range(self.count):
            radius, falls = self.radius - self.tightens * place, self.fuse + self.gap * place
            x, z = hero.x + sin(angle) * radius, hero.z + cos(angle) * radius
            turn = self.step_share * self.height / radius
            line = Shape("line", x, z, self.height, angle + RIGHT_ANGLE + turn / 2, self.breadth)
            lit = world.tick + ticks(self.gap * place)
            world.hazards.warn(self.name, line, lit, self.fuse, self.damage).crush = self.crush
            world.projectiles.launch(self.missile, x, z, line.angle, world.tick, falls)
            angle += turn


def _line_through(x: float, z: float, angle: float, length: float, width: float) -> Shape:
    return Shape("line", x - sin(angle) * length / 2, z - cos(angle) * length / 2, length, angle, width)


def _clutter(world: World, line: Shape) -> int:
    world.work.spend(MAKE + STEP * line.radius / 2, "desk events")
    points = [line.point(step) for step in range(0, int(line.radius), 2)]
    return len([x for x, z in points if world.desk.bar_at(x, z, line.width / 2)])
