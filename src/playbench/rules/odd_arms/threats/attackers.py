"""Enemies that do more than walk. Each attack goes the same round: walk, wind up, attack, rest."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.units.enemies import Enemy, EnemyType
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.world.hazards import Hazard
from playbench.rules.odd_arms.world.world import World
from playbench.rules.tables import Table
from playbench.rules.trig import atan2, length

POSES: Final = ("walk", "enter", "wind-up", "attack", "leap", "rest")


@dataclass(frozen=True, kw_only=True)
class AttackRules(Table):
    most_at_once: int
    """Of the small enemies' attacks, so that the mat's warnings can always be read."""
    least_speed: float
    """A small enemy that is slowed to this cannot begin one."""
    first_walk: float
    furious_hurry: float
    """What is left of a furious boss's rests and walks. Its wind-ups stay as long."""


class Attacker:
    def __init__(self, enemy: Enemy, attacks: "tuple[Attack, ...]", target: Hero) -> None:
        self.enemy = enemy
        self.attacks = attacks
        self.attack = attacks[0]
        self.target = target
        """The hero whom its attack is aimed at."""
        self.turn = 0
        self.pose = "walk"
        self.began = self.until = 0
        # While it is busy, nothing but its attack moves it from here.
        self.x = self.z = self.facing = 0.0
        self.aim = Shape("circle", 0.0, 0.0, 0.0)

    def set_pose(self, pose: str, tick: int, seconds: float) -> None:
        enemy = self.enemy
        if not enemy.busy:
            self.x, self.z = enemy.x, enemy.z
        self.pose, self.began, self.until = pose, tick, tick + max(1, ticks(seconds))
        enemy.busy = pose != "walk"
        enemy.bite = 0 if pose in ("enter", "leap") else enemy.type.bite
        enemy.update_stride()

    def progress(self, tick: int) -> float:
        return (tick - self.began) / (self.until - self.began) if tick < self.until else 1.0


@dataclass(frozen=True, kw_only=True)
class Attack(Table):
    name: str
    reach: float = 13.0
    """It begins only this near the hero."""
    wind_up: float
    lasts: float = 0.3
    rest: float = 0.6
    walk: float = 1.2
    """The least time from its end to the next attack."""
    lead: float = 0.0
    """It aims at where the hero will be after so many seconds."""
    pose: str = "attack"

    def telegraph(self, world: World, attacker: Attacker) -> None:
        """As the wind-up begins."""

    def release(self, world: World, attacker: Attacker) -> None:
        """As the wind-up ends."""

    def update(self, world: World, attacker: Attacker) -> None:
        """On each tick for as long as it lasts."""

    def warn(self, world: World, attacker: Attacker, shape: Shape, fuse: float, damage: int = 0) -> Hazard:
        attacker.aim = shape
        hazard = world.hazards.warn(self.name, shape, world.tick, fuse, damage)
        hazard.owner = attacker.enemy
        return hazard


@dataclass(frozen=True, kw_only=True)
class AttackerType(EnemyType):
    attacks: tuple[Attack, ...]
    """It takes them in turn."""
    entrance: float = 0.0


class Attackers:
    def __init__(self, rules: AttackRules) -> None:
        self.acting: list[Attacker] = []
        self._rules = rules

    def update(self, world: World) -> None:
        if world.horde.arrivals:
            self._admit(world)
        if not self.acting:
            return
        tick = world.tick
        self.acting = [attacker for attacker in self.acting if attacker.enemy.hp > 0]
        winding_up = len([attacker for attacker in self.acting if attacker.pose == "wind-up"])
        for attacker in self.acting:
            enemy = attacker.enemy
            if enemy.busy:
                if attacker.pose in ("attack", "leap"):
                    attacker.attack.update(world, attacker)
                enemy.x, enemy.z = attacker.x, attacker.z
                enemy.slide_x = enemy.slide_z = 0.0
                if tick >= attacker.until:
                    winding_up -= attacker.pose == "wind-up"
                    self._next_pose(world, attacker)
            elif (
                tick >= attacker.until
                and enemy.gap < attacker.attack.reach
                and self._may_begin(enemy, winding_up)
            ):
                winding_up += 1
                _wind_up(world, attacker)

    def _admit(self, world: World) -> None:
        for enemy in world.horde.arrivals:
            if isinstance(it := enemy.type, AttackerType):
                attacker = Attacker(enemy, it.attacks, world.standing[0])
                attacker.set_pose(
                    "enter" if it.entrance else "walk", world.tick, it.entrance or self._rules.first_walk
                )
                self.acting.append(attacker)
        world.horde.arrivals.clear()

    def _may_begin(self, enemy: Enemy, winding_up: int) -> bool:
        rules = self._rules
        return enemy.boss or (winding_up < rules.most_at_once and enemy.stride > rules.least_speed * DT)

    def _next_pose(self, world: World, attacker: Attacker) -> None:
        attack, hurry = attacker.attack, self._rules.furious_hurry if attacker.enemy.has("furious") else 1.0
        if attacker.pose == "wind-up":
            attacker.set_pose(attack.pose, world.tick, attack.lasts)
            attack.release(world, attacker)
        elif attacker.pose == "rest":
            attacker.set_pose("walk", world.tick, attack.walk * hurry)
            attacker.turn += 1
            attacker.attack = attacker.attacks[attacker.turn % len(attacker.attacks)]
        elif attacker.pose == "enter":
            attacker.set_pose("walk", world.tick, self._rules.first_walk)
        else:
            attacker.set_pose("rest", world.tick, attack.rest * hurry)


def _next_target(world: World, attacker: Attacker) -> Hero:
    """A boss takes the heroes within its attack's reach in turn. Others go for the one that they chase."""
    enemy, heroes = attacker.enemy, world.heroes
    for step in range(1, len(heroes)) if enemy.boss else ():
        hero = heroes[(attacker.target.seat + step) % len(heroes)]
        if (
            not hero.down
            and length(hero.x - enemy.x, hero.z - enemy.z) - enemy.radius < attacker.attack.reach
        ):
            return hero
    chased = heroes[enemy.chasing]
    return world.standing[0] if chased.down else chased


def _wind_up(world: World, attacker: Attacker) -> None:
    attack = attacker.attack
    attacker.target = _next_target(world, attacker)
    attacker.set_pose("wind-up", world.tick, attack.wind_up)
    x, z = attacker.target.spot_after(attack.lead)
    attacker.facing = atan2(x - attacker.x, z - attacker.z)
    world.events.append({"kind": "tell", "id": attack.name})
    attack.telegraph(world, attacker)
