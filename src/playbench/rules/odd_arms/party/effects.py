"""The effects that need a friend. Each uses the nearest who stands, and does nothing without one."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.shapes import Bar
from playbench.rules.odd_arms.perks.perk import Activation, Effect, Owner
from playbench.rules.odd_arms.world.visuals import arc
from playbench.rules.odd_arms.world.world import World
from playbench.rules.trig import atan2, length


@dataclass(frozen=True, kw_only=True)
class Tie(Effect):
    """Joins the hero to their friend while the two are no further apart than `span`."""

    span: float

    def other_end(self, owner: Owner) -> Owner | None:
        hero, friend = owner.hero, owner.friend
        if friend is None or length(friend.hero.x - hero.x, friend.hero.z - hero.z) > self.span:
            return None
        return friend


@dataclass(frozen=True, kw_only=True)
class Rope(Tie):
    """Hurts and trips the enemies between the two."""

    thickness: float
    damage: float
    trips_for: float

    def apply(self, world: World, use: Activation) -> None:
        friend = self.other_end(use.owner)
        if friend is None:
            return
        dx, dz = friend.hero.x - use.x, friend.hero.z - use.z
        rope = Bar(use.source, use.x + dx / 2, use.z + dz / 2, atan2(dx, dz), length(dx, dz), self.thickness)
        for enemy in world.horde.touching(rope.x, rope.z, rope.length / 2):
            if rope.gap(enemy.x, enemy.z) < enemy.radius:
                world.horde.hurt(enemy, self.damage * use.power, use.source, use.seat)
                world.statuses.apply(enemy, "slowed", self.trips_for)


@dataclass(frozen=True, kw_only=True)
class PassOn(Tie):
    """Has the friend do these effects, where they stand and to their credit."""

    passed: tuple[Effect, ...]

    def apply(self, world: World, use: Activation) -> None:
        friend = self.other_end(use.owner)
        if friend is None:
            return
        x, z = friend.hero.x, friend.hero.z
        world.events.append(arc(use.source, use.owner.hero.x, use.owner.hero.z, x, z))
        for effect in self.passed:
            effect.apply(world, Activation(friend, x, z, None, use.source, use.power))
