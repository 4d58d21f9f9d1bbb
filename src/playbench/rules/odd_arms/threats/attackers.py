"""Enemies that do more than walk. Each attack goes the same round: walk, wind up, attack, rest."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.units.enemies import Enemy, EnemyType
from playbench.rules.odd_arms.world.hazards import Hazard
from playbench.rules.odd_arms.world.world import World
from playbench.rules.tables import Table
from playbench.rules.trig import atan2

POSES: Final = ("walk", "enter", "wind-up", "attack", "leap", "rest")
MOST_AT_ONCE: Final = 6
"""Of the small enemies' attacks, so that the mat's warnings can always be read."""
FURIOUS_HURRY: Final = 0.35
"""What is left of a furious boss's rests and walks. Its tells stay as long."""


class Attacker:
    def __init__(self, enemy: Enemy, attacks: "tuple[Attack, ...]") -> None:
        self.enemy = enemy
        self.attacks = attacks
        self.attack = attacks[0]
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
        enemy.find_stride()

    def progress(self, tick: int) -> float:
        return min(1.0, (tick - self.began) / (self.until - self.began))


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

    def tell(self, world: World, attacker: Attacker) -> None:
        """As the wind-up begins."""

    def release(self, world: World, attacker: Attacker) -> None:
        """As the wind-up ends."""

    def carry_on(self, world: World, attacker: Attacker) -> None:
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
    def __init__(self) -> None:
        self.acting: list[Attacker] = []

    def act(self, world: World) -> None:
        for enemy in world.horde.arrivals():
            if isinstance(enemy_type := enemy.type, AttackerType):
                attacker = Attacker(enemy, enemy_type.attacks)
                attacker.set_pose(
                    "enter" if enemy_type.entrance else "walk", world.tick, enemy_type.entrance or 0.5
                )
                self.acting.append(attacker)
        if not self.acting:
            return
        self.acting = [attacker for attacker in self.acting if attacker.enemy.hp > 0]
        for attacker in self.acting:
            enemy = attacker.enemy
            if enemy.busy:
                if attacker.pose in ("attack", "leap"):
                    attacker.attack.carry_on(world, attacker)
                enemy.x, enemy.z = attacker.x, attacker.z
                enemy.slide_x = enemy.slide_z = 0.0
                if world.tick >= attacker.until:
                    _next_pose(world, attacker)
            elif (
                world.tick >= attacker.until and enemy.gap < attacker.attack.reach and self._may_begin(enemy)
            ):
                _wind_up(world, attacker)

    def _may_begin(self, enemy: Enemy) -> bool:
        """One that is held fast or slowed to a crawl cannot."""
        winding = [attacker for attacker in self.acting if attacker.pose == "wind-up"]
        return enemy.boss or (enemy.stride > DT / 2 and len(winding) < MOST_AT_ONCE)


def _wind_up(world: World, attacker: Attacker) -> None:
    attack = attacker.attack
    attacker.set_pose("wind-up", world.tick, attack.wind_up)
    x, z = world.hero.spot_after(attack.lead)
    attacker.facing = atan2(x - attacker.x, z - attacker.z)
    world.events.append({"kind": "tell", "id": attack.name})
    attack.tell(world, attacker)


def _next_pose(world: World, attacker: Attacker) -> None:
    attack, hurry = attacker.attack, FURIOUS_HURRY if attacker.enemy.has("furious") else 1.0
    if attacker.pose == "wind-up":
        attacker.set_pose(attack.pose, world.tick, attack.lasts)
        attack.release(world, attacker)
    elif attacker.pose == "rest":
        attacker.set_pose("walk", world.tick, attack.walk * hurry)
        attacker.turn += 1
        attacker.attack = attacker.attacks[attacker.turn % len(attacker.attacks)]
    elif attacker.pose == "enter":
        attacker.set_pose("walk", world.tick, 0.5)
    else:
        attacker.set_pose("rest", world.tick, attack.rest * hurry)
