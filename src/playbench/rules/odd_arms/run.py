"""One run of ODD ARMS, from an empty mat to a win or a loss."""

from collections.abc import Sequence

from playbench.rules.chance import Chance
from playbench.rules.game import Command, Event, Frame
from playbench.rules.odd_arms.arena import DURATION, RATE, ticks
from playbench.rules.odd_arms.crystals import Crystals
from playbench.rules.odd_arms.frame import digest_of, frame_of
from playbench.rules.odd_arms.hazards import Hazards
from playbench.rules.odd_arms.hero import HERO_RADIUS, HEROES, Hero
from playbench.rules.odd_arms.horde import Horde, knock_back
from playbench.rules.odd_arms.levels import Levels
from playbench.rules.odd_arms.orbit import OrbitWeapon
from playbench.rules.odd_arms.returning import ReturningWeapon
from playbench.rules.odd_arms.score import FULL_ENERGY, Score
from playbench.rules.odd_arms.shooter import ShooterWeapon
from playbench.rules.odd_arms.spawner import Spawner
from playbench.rules.odd_arms.upgrades import HEAL_PER_CHOICE, LIVE_A_LITTLE

DASH_RADIUS = 2.0
DASH_KNOCKBACK = 1.5
NOVA_RADIUS = 11.0
NOVA_DAMAGE = 200
NOVA_KNOCKBACK = 12.0
MOST_EVENTS = 2000
"""When nobody takes frames, older events are dropped."""


class Run:
    rate = RATE

    def __init__(self, hero: str, returning: str, shooter: str, chance: Chance) -> None:
        self.tick = 0
        self.outcome: str | None = None
        self.events: list[Event] = []
        self.hero = Hero(HEROES[hero], self.events)
        self.horde = Horde(self.events)
        self.spawner = Spawner(self.horde, chance, self.events)
        self.hazards = Hazards(self.events)
        self.crystals = Crystals(self.events)
        self.score = Score(self.events)
        self.levels = Levels(chance, self.events)
        self.orbit: OrbitWeapon | None = None
        self.returning = ReturningWeapon(returning, self.hero, self.horde, self.events)
        self.shooter = ShooterWeapon(shooter, self.hero, self.horde, self.events)
        self._rammed: list[int] = []

    def step(self, commands: Sequence[Command]) -> None:
        if self.outcome:
            return
        self.tick += 1
        self.spawner.spawn(self.tick, around=self.hero)
        self.horde.chase(self.hero)
        self.horde.jostle(self.tick)
        for command in commands:
            self._obey(command)
        self.hero.move()
        self._ram()
        self._fire_weapons()
        self._suffer(max(self.hazards.burn(self.tick, self.hero), self._worst_bite()))
        self._reap()
        self.levels.gain(self.crystals.drift_to(self.hero, self.tick))
        self._judge()
        del self.events[:-MOST_EVENTS]

    def frame(self) -> Frame:
        frame = frame_of(self)
        self.events.clear()
        return frame

    def digest(self) -> str:
        return digest_of(self)

    def _obey(self, command: Command) -> None:
        match command.name:
            case "move":
                self.hero.steer(command.x, command.y)
            case "dash":
                self.hero.dash()
            case "nova" if self.score.energy >= FULL_ENERGY:
                self._nova()
            case "pick" if card := self.levels.take(command.x):
                self._upgrade(card)

    def _nova(self) -> None:
        hero = self.hero
        self.score.energy = 0
        self.events.append({"kind": "nova", "x": hero.x, "z": hero.z, "radius": NOVA_RADIUS})
        for enemy in self.horde.touching(hero.x, hero.z, NOVA_RADIUS):
            self.horde.hurt(enemy, NOVA_DAMAGE)
            knock_back(enemy, hero, NOVA_KNOCKBACK)
        self._reap()
        self.crystals.pull_all()

    def _upgrade(self, card: str) -> None:
        hero = self.hero
        if self.orbit is None:
            self.orbit = OrbitWeapon(card, hero, self.horde, self.events)
        elif card == "orbit-overload":
            self.orbit.upgrade()
        elif card == "another-round":
            self.returning.upgrade()
        elif card == "full-blast":
            self.shooter.upgrade()
        else:
            hero.speed *= 1 + LIVE_A_LITTLE["speed"]
            hero.max_hp += int(LIVE_A_LITTLE["hp"])
            hero.heal(int(LIVE_A_LITTLE["hp"]))
        hero.heal(HEAL_PER_CHOICE)

    def _ram(self) -> None:
        """A dash hurts each enemy that it passes once."""
        hero = self.hero
        if not hero.dashing:
            self._rammed.clear()
            return
        for enemy in self.horde.touching(hero.x, hero.z, DASH_RADIUS):
            if enemy.serial not in self._rammed:
                self._rammed.append(enemy.serial)
                self.horde.hurt(enemy, hero.build.dash_damage)
                knock_back(enemy, hero, DASH_KNOCKBACK)

    def _fire_weapons(self) -> None:
        haste = self.score.haste(self.tick)
        for weapon in (self.orbit, self.returning, self.shooter):
            if weapon:
                weapon.strike(self.tick, haste)

    def _worst_bite(self) -> int:
        biting = self.horde.touching(self.hero.x, self.hero.z, HERO_RADIUS)
        return max([enemy.breed.bite for enemy in biting], default=0)

    def _suffer(self, damage: int) -> None:
        if damage and not self.hero.safe_for:
            self.hero.hurt(damage)
            self.score.streak = 0

    def _reap(self) -> None:
        for enemy in self.horde.sweep():
            self.score.count_kill(self.tick)
            self.crystals.drop(enemy.x, enemy.z, enemy.breed.xp)

    def _judge(self) -> None:
        if self.hero.hp <= 0:
            self.outcome = "loss"
        elif self.tick >= ticks(DURATION):
            self.outcome = "win"
