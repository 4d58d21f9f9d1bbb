"""The effects that a perk's entry can have. Each happens where its trigger did, unless it says otherwise."""

from dataclasses import dataclass
from operator import attrgetter

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.arena.work import MAKE
from playbench.rules.odd_arms.perks.perk import Activation, Effect
from playbench.rules.odd_arms.world.patches import Patch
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

    def apply(self, world: World, use: Activation) -> None:
        world.show(self.look, use.x, use.z, self.radius)
        for enemy in world.horde.touching(use.x, use.z, self.radius):
            if self.damage:
                world.horde.hurt(enemy, self.damage * use.power, use.source, use.seat)
            if self.freezes:
                world.statuses.apply(enemy, "frozen", self.freezes)
            world.horde.knock_back(enemy, use.x, use.z, self.knockback)


@dataclass(frozen=True, kw_only=True)
class Lightning(Effect):
    """Jumps from each enemy to the nearest that it has not struck."""

    jumps: int
    reach: float
    damage: float

    def apply(self, world: World, use: Activation) -> None:
        x, z, struck = use.x, use.z, [use.enemy.serial if use.enemy else 0]
        for _ in range(self.jumps):
            enemy = world.horde.closest(x, z, self.reach, struck)
            if enemy is None:
                return
            world.events.append(arc("lightning", x, z, enemy.x, enemy.z))
            world.horde.hurt(enemy, self.damage * use.power, use.source, use.seat)
            x, z = enemy.x, enemy.z
            struck.append(enemy.serial)


@dataclass(frozen=True, kw_only=True)
class Slash(Effect):
    """Cuts a line the way that the hero faces."""

    length: float
    width: float
    damage: float

    def apply(self, world: World, use: Activation) -> None:
        line = Shape("line", use.x, use.z, self.length, use.owner.hero.facing, self.width)
        x, z = line.point(self.length)
        world.events.append(arc("slash", use.x, use.z, x, z))
        for enemy in world.horde.touching(use.x, use.z, self.length):
            if line.gap(enemy.x, enemy.z) < enemy.radius:
                world.horde.hurt(enemy, self.damage * use.power, use.source, use.seat)


@dataclass(frozen=True, kw_only=True)
class ApplyStatus(Effect):
    """Marks the enemy that it is used on."""

    mark: str
    seconds: float
    damage: float = 0.0

    def apply(self, world: World, use: Activation) -> None:
        if use.enemy is not None and use.enemy.hp > 0:
            world.statuses.apply(
                use.enemy, self.mark, self.seconds, self.damage * use.power, use.source, use.seat
            )


@dataclass(frozen=True, kw_only=True)
class Swallow(Effect):
    """Takes whole those that have no more than `hp` left."""

    look: str
    radius: float
    hp: float

    def apply(self, world: World, use: Activation) -> None:
        for enemy in world.horde.touching(use.x, use.z, self.radius):
            if enemy.hp <= self.hp * use.power:
                world.show(self.look, enemy.x, enemy.z, enemy.radius)
                world.horde.hurt(enemy, enemy.hp, use.source, use.seat)


@dataclass(frozen=True, kw_only=True)
class Spill(Effect):
    ground: str

    def apply(self, world: World, use: Activation) -> None:
        _spill(world, self.ground, use)


def _spill(world: World, ground: str, use: Activation) -> Patch:
    patch = world.patches.spill(ground, use.x, use.z, world.tick)
    patch.source, patch.seat, patch.power = use.source, use.seat, use.power
    return patch


@dataclass(frozen=True, kw_only=True)
class Puddle(Effect):
    """A spill of its own size, which `harm` makes weaker or stronger than its ground."""

    look: str
    ground: str
    radius: float
    seconds: float
    harm: float

    def apply(self, world: World, use: Activation) -> None:
        world.show(self.look, use.x, use.z, self.radius)
        patch = _spill(world, self.ground, use)
        patch.radius, patch.ends = self.radius, world.tick + max(1, ticks(self.seconds))
        patch.power *= self.harm


@dataclass(frozen=True, kw_only=True)
class Flash(Effect):
    """Only shows."""

    look: str
    radius: float

    def apply(self, world: World, use: Activation) -> None:
        world.show(self.look, use.x, use.z, self.radius)


@dataclass(frozen=True, kw_only=True)
class Fuse(Effect):
    """A warning for the heroes."""

    radius: float
    seconds: float
    damage: int

    def apply(self, world: World, use: Activation) -> None:
        world.hazards.warn(
            use.source, Shape("circle", use.x, use.z, self.radius), world.tick, self.seconds, self.damage
        )


@dataclass(frozen=True, kw_only=True)
class Ricochet(Effect):
    """Sends more shots on from here, each at another enemy."""

    count: int
    reach: float

    def apply(self, world: World, use: Activation) -> None:
        spared = [use.enemy.serial if use.enemy else 0]
        for _ in range(self.count):
            target = world.horde.closest(use.x, use.z, self.reach, spared)
            if target is None:
                break
            use.owner.weapons.shooter.rebound(use.x, use.z, target, spared[0], use.source)
            spared.append(target.serial)
        if len(spared) > 1:
            world.show("bounce", use.x, use.z, 0.6)


@dataclass(frozen=True, kw_only=True)
class Fire(Effect):
    """An extra volley from the shooter, turned from its aim."""

    turn: float = 0.0

    def apply(self, _world: World, use: Activation) -> None:
        shooter = use.owner.weapons.shooter
        shooter.fire(shooter.aim + self.turn, None, use.source)


@dataclass(frozen=True, kw_only=True)
class Throw(Effect):
    """An extra throw of the returning weapon."""

    def apply(self, _world: World, use: Activation) -> None:
        if target := use.owner.hero.nearest:
            use.owner.weapons.returning.throw(target, use.source)


@dataclass(frozen=True, kw_only=True)
class Gather(Effect):
    """Sends the crystals here flying to the hero."""

    radius: float
    look: str = ""

    def apply(self, world: World, use: Activation) -> None:
        if self.look:
            world.show(self.look, use.x, use.z, self.radius)
        world.crystals.pull(use.x, use.z, self.radius, use.owner.hero)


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

    def apply(self, world: World, use: Activation) -> None:
        hero = use.owner.hero
        if self.look:
            world.show(self.look, use.x, use.z, 1.5)
        hero.heal(self.hp)
        hero.protect(self.safety)
        hero.dash_wait = max(0, hero.dash_wait - ticks(self.dash))
        world.levels.gain(self.xp)
        use.owner.score.charge(self.energy)
        if self.frenzy:
            use.owner.score.start_frenzy(world.tick, self.frenzy)


@dataclass(frozen=True, kw_only=True)
class Scatter(Effect):
    """Does its effects at several places around."""

    count: int
    distance: float
    does: tuple[Effect, ...]

    def apply(self, world: World, use: Activation) -> None:
        world.work.spend(MAKE * self.count, "effects")
        turn = use.owner.luck.between(0, TAU)
        for place in range(self.count):
            angle = turn + TAU * place / self.count
            there = use._replace(x=use.x + sin(angle) * self.distance, z=use.z + cos(angle) * self.distance)
            for effect in self.does:
                effect.apply(world, there)


@dataclass(frozen=True, kw_only=True)
class AtToughest(Effect):
    reach: float
    does: Effect

    def apply(self, world: World, use: Activation) -> None:
        if near := world.horde.touching(use.x, use.z, self.reach):
            enemy = max(near, key=attrgetter("hp"))
            self.does.apply(world, use._replace(x=enemy.x, z=enemy.z, enemy=enemy))


@dataclass(frozen=True, kw_only=True)
class Roll(Effect):
    faces: tuple[Effect, ...]

    def apply(self, world: World, use: Activation) -> None:
        world.show("dice", use.x, use.z, 1.0)
        use.owner.luck.pick(self.faces).apply(world, use)
