"""The kinds of attack that an enemy's entry can name. Every one shows where it will strike."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.arena.shapes import Shape, from_middle
from playbench.rules.odd_arms.threats.attackers import Attack, Attacker
from playbench.rules.odd_arms.world.world import World
from playbench.rules.trig import PI, TAU, length

SHOVE_TURNS: Final = 4
DRAG_TURNS: Final = 12


@dataclass(frozen=True, kw_only=True)
class Charge(Attack):
    """Runs along a line, and bites what it meets. An obstacle stops any but a boss."""

    length: float
    margin: float = 0.6
    """Its warning is this much wider than it is."""
    shove_reach: float = 1.0
    shove: float = 4.0
    """A boss throws the enemies in its way this far."""

    def telegraph(self, world: World, attacker: Attacker) -> None:
        line = Shape(
            "line",
            attacker.x,
            attacker.z,
            self.length,
            attacker.facing,
            2 * attacker.enemy.radius + self.margin,
        )
        if not attacker.enemy.boss:
            line.radius = world.desk.clear_run(line)
        self.warn(world, attacker, line, self.wind_up).gone += ticks(self.lasts)

    def update(self, world: World, attacker: Attacker) -> None:
        x, z = attacker.aim.point(min(attacker.aim.radius, self.length * attacker.progress(world.tick)))
        attacker.x, attacker.z = world.arena.on_mat(x, z)
        if attacker.enemy.boss and world.tick % SHOVE_TURNS == 0:
            for enemy in world.horde.touching(
                attacker.x, attacker.z, attacker.enemy.radius + self.shove_reach
            ):
                world.horde.knock_back(enemy, attacker.x, attacker.z, self.shove)


@dataclass(frozen=True, kw_only=True)
class Shoot(Attack):
    """Each volley after the first covers the gaps of the one before."""

    missile: str
    count: int = 1
    spread: float = 0.0
    volleys: int = 1
    range: float = 16.0
    # The warning of one shot, of a fan, and of shots all round.
    line_width: float = 0.5
    cone_length: float = 7.0
    circle_margin: float = 2.5

    def telegraph(self, world: World, attacker: Attacker) -> None:
        if self.count == 1:
            shape = Shape("line", attacker.x, attacker.z, self.range, attacker.facing, self.line_width)
            shape.radius = world.desk.clear_run(shape)
        elif self.spread < PI:
            shape = Shape("cone", attacker.x, attacker.z, self.cone_length, attacker.facing, self.spread)
        else:
            shape = Shape("circle", attacker.x, attacker.z, attacker.enemy.radius + self.circle_margin)
        self.warn(world, attacker, shape, self.wind_up)

    def release(self, world: World, attacker: Attacker) -> None:
        seconds = self.range / world.projectiles.types[self.missile].speed
        for volley in range(self.volleys):
            begins, count = world.tick + ticks(self.lasts * volley / self.volleys), self.count
            for place in range(count):
                angle = attacker.facing + self.spread / count * (from_middle(place, count) + volley % 2 / 2)
                world.projectiles.launch(self.missile, attacker.x, attacker.z, angle, begins, seconds)


@dataclass(frozen=True, kw_only=True)
class Leap(Attack):
    """Goes to a marked circle, and strikes it on arriving."""

    radius: float
    damage: int

    def telegraph(self, world: World, attacker: Attacker) -> None:
        x, z = attacker.target.spot_after(self.lead)
        self.warn(world, attacker, Shape("circle", x, z, self.radius), self.wind_up + self.lasts, self.damage)

    def update(self, world: World, attacker: Attacker) -> None:
        share = 1 / (attacker.until - world.tick + 1)
        attacker.x += (attacker.aim.x - attacker.x) * share
        attacker.z += (attacker.aim.z - attacker.z) * share


@dataclass(frozen=True, kw_only=True)
class Rouse(Attack):
    """Heals and hurries its neighbours."""

    radius: float
    seconds: float
    heal: float
    """A share of their full health."""
    ring_width: float = 0.5

    def telegraph(self, world: World, attacker: Attacker) -> None:
        ring = Shape("ring", attacker.x, attacker.z, self.radius, width=self.ring_width)
        self.warn(world, attacker, ring, self.wind_up).harmful = False

    def release(self, world: World, attacker: Attacker) -> None:
        for enemy in world.horde.touching(attacker.x, attacker.z, self.radius):
            if enemy is not attacker.enemy and not enemy.boss:
                enemy.hp = min(enemy.max_hp, enemy.hp + enemy.max_hp * self.heal)
                world.statuses.apply(enemy, "roused", self.seconds)


@dataclass(frozen=True, kw_only=True)
class Rain(Attack):
    """Marks one circle after another in the hero's path."""

    every: float
    fuse: float
    radius: float
    damage: int

    def update(self, world: World, attacker: Attacker) -> None:
        if (world.tick - attacker.began) % max(2, ticks(self.every)) == 1:
            x, z = attacker.target.spot_after(self.lead)
            self.warn(world, attacker, Shape("circle", x, z, self.radius), self.fuse, self.damage)


@dataclass(frozen=True, kw_only=True)
class Breathe(Attack):
    """Strikes a cone, and leaves patches in it."""

    length: float
    spread: float
    damage: int
    leaves: str
    spots: tuple[tuple[float, float], ...]
    """Where it leaves them: ahead and aside, as shares of its length."""

    def telegraph(self, world: World, attacker: Attacker) -> None:
        cone = Shape("cone", attacker.x, attacker.z, self.length, attacker.facing, self.spread)
        self.warn(world, attacker, cone, self.wind_up, self.damage)

    def release(self, world: World, attacker: Attacker) -> None:
        for ahead, aside in self.spots:
            x, z = attacker.aim.point(self.length * ahead, self.length * aside)
            world.patches.spill(self.leaves, x, z, world.tick)


@dataclass(frozen=True, kw_only=True)
class Quake(Attack):
    """Strikes rings, from the inside out. There is room to stand between them."""

    radii: tuple[float, ...]
    width: float
    damage: int

    def telegraph(self, world: World, attacker: Attacker) -> None:
        for place, radius in enumerate(self.radii):
            fuse = self.wind_up + self.lasts * place / len(self.radii)
            self.warn(
                world,
                attacker,
                Shape("ring", attacker.x, attacker.z, radius, width=self.width),
                fuse,
                self.damage,
            )


@dataclass(frozen=True, kw_only=True)
class Suck(Attack):
    """Drags heroes in its cone towards it, and strikes the cone at the end. Sideways is the way out."""

    length: float
    spread: float
    pull: float
    enemy_pull: float
    damage: int

    def telegraph(self, world: World, attacker: Attacker) -> None:
        cone = Shape("cone", attacker.x, attacker.z, self.length, attacker.facing, self.spread)
        self.warn(world, attacker, cone, self.wind_up + self.lasts, self.damage)

    def update(self, world: World, attacker: Attacker) -> None:
        for hero in world.standing:
            if attacker.aim.gap(hero.x, hero.z) < 0 and not hero.dashing:
                dx, dz = attacker.x - hero.x, attacker.z - hero.z
                share = self.pull * DT / (length(dx, dz) or 1.0)
                hero.shift(dx * share, dz * share)
        if world.tick % DRAG_TURNS == 0:
            for enemy in world.horde.touching(attacker.x, attacker.z, self.length):
                if attacker.aim.gap(enemy.x, enemy.z) < 0:
                    world.horde.knock_back(enemy, attacker.x, attacker.z, -self.enemy_pull)


@dataclass(frozen=True, kw_only=True)
class Lash(Attack):
    """Strikes a star of lines, and then the gaps between them."""

    lines: int
    length: float
    width: float
    damage: int

    def telegraph(self, world: World, attacker: Attacker) -> None:
        self._star(world, attacker, 0.0, self.wind_up)

    def release(self, world: World, attacker: Attacker) -> None:
        self._star(world, attacker, 0.5, self.lasts)

    def _star(self, world: World, attacker: Attacker, turn: float, fuse: float) -> None:
        for place in range(self.lines):
            angle = attacker.facing + TAU * (place + turn) / self.lines
            self.warn(
                world,
                attacker,
                Shape("line", attacker.x, attacker.z, self.length, angle, self.width),
                fuse,
                self.damage,
            )
