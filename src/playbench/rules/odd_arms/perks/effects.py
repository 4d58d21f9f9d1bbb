"""The things that a perk's entry can do. Each happens at the place of its use, unless it says otherwise."""

from dataclasses import dataclass
from operator import attrgetter

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.perks.perk import Activation, Effect
from playbench.rules.odd_arms.units.horde import knock_back
from playbench.rules.odd_arms.world.visuals import arc
from playbench.rules.odd_arms.world.world import World
from playbench.rules.trig import TAU, cos, sin


@dataclass(frozen=True, kw_only=True)
class Blast(Effect):
    look: str
    radius: float
    damage: float = 0.0
    knockback: float = 0.0
    freezes: float = 0.0

    def do(self, world: World, use: Activation) -> None:
        world.show(self.look, use.x, use.z, self.radius)
        for enemy in world.horde.touching(use.x, use.z, self.radius):
            if self.damage:
                world.horde.hurt(enemy, self.damage * use.power, use.source)
            if self.freezes:
                world.statuses.give(enemy, "frozen", self.freezes)
            knock_back(enemy, use.x, use.z, self.knockback)


@dataclass(frozen=True, kw_only=True)
class Lightning(Effect):
    """Jumps from each enemy to the nearest that it has not struck."""

    jumps: int
    reach: float
    damage: float

    def do(self, world: World, use: Activation) -> None:
        x, z, struck = use.x, use.z, [use.enemy.serial if use.enemy else 0]
        for _ in range(self.jumps):
            enemy = world.horde.closest(x, z, self.reach, struck)
            if enemy is None:
                return
            world.events.append(arc("lightning", x, z, enemy.x, enemy.z))
            world.horde.hurt(enemy, self.damage * use.power, use.source)
            x, z = enemy.x, enemy.z
            struck.append(enemy.serial)


@dataclass(frozen=True, kw_only=True)
class Slash(Effect):
    """Cuts a line the way that the hero faces."""

    length: float
    width: float
    damage: float

    def do(self, world: World, use: Activation) -> None:
        line = Shape("line", use.x, use.z, self.length, world.hero.facing, self.width)
        x, z = line.point(self.length)
        world.events.append(arc("slash", use.x, use.z, x, z))
        for enemy in world.horde.touching(use.x, use.z, self.length):
            if line.gap(enemy.x, enemy.z) < enemy.radius:
                world.horde.hurt(enemy, self.damage * use.power, use.source)


@dataclass(frozen=True, kw_only=True)
class ApplyStatus(Effect):
    """Marks the enemy that it is used on."""

    mark: str
    seconds: float
    damage: float = 0.0

    def do(self, world: World, use: Activation) -> None:
        if use.enemy is not None and use.enemy.hp > 0:
            world.statuses.give(use.enemy, self.mark, self.seconds, self.damage * use.power, use.source)


@dataclass(frozen=True, kw_only=True)
class Swallow(Effect):
    """Takes whole those that have no more than `hp` left."""

    look: str
    radius: float
    hp: float

    def do(self, world: World, use: Activation) -> None:
        for enemy in world.horde.touching(use.x, use.z, self.radius):
            if enemy.hp <= self.hp * use.power:
                world.show(self.look, enemy.x, enemy.z, enemy.radius)
                world.horde.hurt(enemy, enemy.hp, use.source)


@dataclass(frozen=True, kw_only=True)
class Spill(Effect):
    ground: str

    def do(self, world: World, use: Activation) -> None:
        patch = world.patches.spill(self.ground, use.x, use.z, world.tick)
        patch.source, patch.power = use.source, use.power


@dataclass(frozen=True, kw_only=True)
class Fuse(Effect):
    """A warning for the hero."""

    radius: float
    seconds: float
    damage: int

    def do(self, world: World, use: Activation) -> None:
        world.hazards.warn(
            use.source, Shape("circle", use.x, use.z, self.radius), world.tick, self.seconds, self.damage
        )


@dataclass(frozen=True, kw_only=True)
class Ricochet(Effect):
    """Sends more shots on from here, each at another enemy."""

    count: int
    reach: float

    def do(self, world: World, use: Activation) -> None:
        spared = [use.enemy.serial if use.enemy else 0]
        for _ in range(self.count):
            if target := world.horde.closest(use.x, use.z, self.reach, spared):
                world.shooter.rebound(use.x, use.z, target, spared[0], use.source)
                spared.append(target.serial)
        if len(spared) > 1:
            world.show("bounce", use.x, use.z, 0.6)


@dataclass(frozen=True, kw_only=True)
class Fire(Effect):
    """An extra volley from the shooter, turned from its aim."""

    turn: float = 0.0

    def do(self, world: World, use: Activation) -> None:
        world.shooter.fire(world.shooter.aim + self.turn, None, use.source)


@dataclass(frozen=True, kw_only=True)
class Throw(Effect):
    """An extra throw of the returning weapon."""

    def do(self, world: World, use: Activation) -> None:
        if target := world.horde.nearest:
            world.returning.throw(target, use.source)


@dataclass(frozen=True, kw_only=True)
class Gather(Effect):
    """Sends the crystals here flying to the hero."""

    radius: float
    look: str = ""

    def do(self, world: World, use: Activation) -> None:
        if self.look:
            world.show(self.look, use.x, use.z, self.radius)
        world.crystals.pull(use.x, use.z, self.radius)


@dataclass(frozen=True, kw_only=True)
class Boost(Effect):
    """Does the hero good. All but `hp`, `xp` and `energy` are seconds."""

    look: str = ""
    hp: int = 0
    xp: int = 0
    energy: int = 0
    safety: float = 0.0
    frenzy: float = 0.0
    dash: float = 0.0

    def do(self, world: World, use: Activation) -> None:
        hero = world.hero
        if self.look:
            world.show(self.look, use.x, use.z, 1.5)
        hero.mend(self.hp)
        hero.safe_for = max(hero.safe_for, ticks(self.safety))
        hero.dash_wait = max(0, hero.dash_wait - ticks(self.dash))
        world.levels.gain(self.xp)
        world.score.charge(self.energy)
        if self.frenzy:
            world.score.start_frenzy(world.tick, self.frenzy)


@dataclass(frozen=True, kw_only=True)
class Scatter(Effect):
    """Does its deeds at several places around."""

    count: int
    distance: float
    does: tuple[Effect, ...]

    def do(self, world: World, use: Activation) -> None:
        turn = world.luck.between(0, TAU)
        for place in range(self.count):
            angle = turn + TAU * place / self.count
            there = use._replace(x=use.x + sin(angle) * self.distance, z=use.z + cos(angle) * self.distance)
            for effect in self.does:
                effect.do(world, there)


@dataclass(frozen=True, kw_only=True)
class AtToughest(Effect):
    reach: float
    does: Effect

    def do(self, world: World, use: Activation) -> None:
        if near := world.horde.touching(use.x, use.z, self.reach):
            enemy = max(near, key=attrgetter("hp"))
            self.does.do(world, use._replace(x=enemy.x, z=enemy.z, enemy=enemy))


@dataclass(frozen=True, kw_only=True)
class Roll(Effect):
    faces: tuple[Effect, ...]

    def do(self, world: World, use: Activation) -> None:
        world.show("dice", use.x, use.z, 1.0)
        world.luck.pick(self.faces).do(world, use)
