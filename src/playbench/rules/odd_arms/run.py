"""One run of ODD ARMS, from an empty mat to a win or a loss. Classic leaves Night Shift's tables empty."""

from collections.abc import Sequence
from typing import Final

from playbench.rules.game import Command, drain
from playbench.rules.odd_arms.arena.clock import DURATION, LAST_SECOND, MOST_ALIVE, RATE, on_mat, ticks
from playbench.rules.odd_arms.cards import Cards
from playbench.rules.odd_arms.daily import seed_of
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.perks.perk import Perks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.terms import Phase, Setup
from playbench.rules.odd_arms.setup import combined, twists_of
from playbench.rules.odd_arms.threats.attackers import Attackers
from playbench.rules.odd_arms.threats.schedule import Schedule
from playbench.rules.odd_arms.threats.spawner import Spawner
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import HERO_RADIUS, Hero
from playbench.rules.odd_arms.units.horde import Horde, knock_back
from playbench.rules.odd_arms.units.score import Score
from playbench.rules.odd_arms.units.statuses import Statuses
from playbench.rules.odd_arms.units.triggers import Moment, Triggers
from playbench.rules.odd_arms.weapons.returning import ReturningWeapon
from playbench.rules.odd_arms.weapons.shooter import ShooterWeapon
from playbench.rules.odd_arms.weapons.weapon import from_middle
from playbench.rules.odd_arms.world.crystals import Crystals
from playbench.rules.odd_arms.world.desk import Desk
from playbench.rules.odd_arms.world.hazards import Hazards
from playbench.rules.odd_arms.world.levels import Levels
from playbench.rules.odd_arms.world.patches import Patches
from playbench.rules.odd_arms.world.projectiles import Projectiles
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng

PATIENCE: Final = 600
"""A page plays no tick while a won run rests. A program that plays on regardless is ended after so many."""


class Run(World):
    def __init__(self, setup: Setup, edition: Edition, rng: Rng) -> None:
        self.setup = setup
        self.edition = edition
        self.mode = mode = edition.modes[setup["mode"]]
        self.twists = twists_of(setup, edition)
        twist = combined(self.twists)
        if setup["daily"]:
            rng = Rng(seed_of(setup["daily"]))
        self.phase: Phase = "playing"
        self.tick = self._waited = 0
        events: list[Event] = []
        self.events = events
        self.triggers = triggers = Triggers()
        self.luck = rng.stream("perks")
        self.hero = hero = Hero(edition.heroes[setup["hero"]], edition.dash, triggers, events)
        hero.speed *= twist.hero_pace
        self.horde = horde = Horde(edition.enemies, twist.toughness, twist.pace, events)
        self.statuses = Statuses(horde)
        self.attackers = Attackers()
        self.spawner = Spawner(mode.spawning, twist.favourite, horde, rng.stream("spawns"), events)
        self.schedule = Schedule(mode.timetable, twist, self.spawner, rng.stream("schedule"))
        self.desk = Desk(
            [it for it in mode.things.values() for _ in range(it.count * twist.clutter)],
            rng.stream("desk"),
        )
        self.hazards = Hazards(mode.circles, horde, triggers, events)
        self.projectiles = Projectiles(edition.missiles, self.desk, horde)
        self.patches = Patches(edition.grounds, horde, self.statuses, events)
        self.crystals = Crystals(triggers, events)
        self.score = Score(edition.nova, edition.frenzy, edition.points, events)
        self.levels = Levels(mode.needs, events)
        self.perks = Perks()
        self.cards = Cards(edition, mode, setup["pool"], self.perks, rng.stream("offers"))
        self.orbit = None
        self.returning = ReturningWeapon(
            edition.returnings[setup["returning"]], hero, horde, triggers, events
        )
        self.shooter = ShooterWeapon(edition.shooters[setup["shooter"]], hero, horde, triggers, events)
        self._rammed: list[int] = []
        self._set_out()

    def _set_out(self) -> None:
        for bar in self.desk.bars:
            if ground := self.mode.things[bar.name].leaks:
                self.patches.spill(
                    ground, bar.x + bar.along_x * bar.length, bar.z + bar.along_z * bar.length, 0
                )
        if gift := self.mode.gifts.get(self.setup["hero"]):
            self.perks.add(self, gift)
        for twist in self.twists:
            self.perks.add(self, twist)

    @property
    def resting(self) -> bool:
        return self.phase == "won" and not self.outcome

    def step(self, commands: Sequence[Command]) -> list[Event]:
        if self.outcome:
            return []
        if self.resting:
            return self._rest(commands)
        self.tick += 1
        self.spawner.spawn(self.tick, around=self.hero)
        self.schedule.advance(self)
        self.attackers.act(self)
        self.horde.chase(self.hero)
        self.horde.separate(self.tick)
        for command in commands:
            self._obey(command)
        self.hero.move()
        self.desk.block(self.tick, self.hero, self.horde)
        self._ram()
        self._fire_weapons()
        self.statuses.wear(self.tick)
        self.perks.poll(self)
        self.perks.answer(self)
        self._suffer(self._worst_harm())
        self._reap()
        self._collect()
        self.cards.deal(self)
        self._judge()
        return drain(self.events)

    def _rest(self, commands: Sequence[Command]) -> list[Event]:
        names = [command.name for command in commands]
        self._waited += 1
        if "finish" in names or "clock-out" in names or self._waited >= PATIENCE:
            self.outcome = "win"
        elif "overtime" in names:
            self.phase = "overtime"
            self.hero.steer(0.0, 0.0)
            self.hero.safe_for = RATE
            self.schedule.begin_overtime(self.tick)
            return [{"kind": "overtime"}]
        return []

    def _obey(self, command: Command) -> None:
        match command.name:
            case "move":
                self.hero.steer(command.x, command.y)
            case "dash":
                self.hero.dash()
            case "nova" if self.score.nova_ready:
                self._nova()
            case "pick":
                self.cards.take(self, command.x)
            case "reroll":
                self.cards.reroll(self)
            case "clock-out" if self.phase == "overtime":
                self.outcome = "win"

    def _nova(self) -> None:
        hero, nova, score = self.hero, self.edition.nova, self.score
        score.energy, before = 0, score.kills
        self.events.append({"kind": "nova", "x": hero.x, "z": hero.z, "radius": nova.radius})
        for enemy in self.horde.touching(hero.x, hero.z, nova.radius):
            self.horde.hurt(enemy, nova.damage, "nova")
            knock_back(enemy, hero.x, hero.z, nova.knockback)
        self._reap()
        score.best_nova = max(score.best_nova, score.kills - before)
        self.crystals.pull_all()

    def _ram(self) -> None:
        """A dash hurts each enemy that it passes once."""
        hero = self.hero
        if not hero.dashing:
            self._rammed.clear()
            return
        for enemy in self.horde.touching(hero.x, hero.z, self.edition.dash.radius):
            if enemy.serial not in self._rammed:
                self._rammed.append(enemy.serial)
                self.horde.hurt(enemy, hero.stats.dash_damage, "dash")
                knock_back(enemy, hero.x, hero.z, self.edition.dash.knockback)

    def _fire_weapons(self) -> None:
        haste = self.score.haste(self.tick)
        for weapon in (self.orbit, self.returning, self.shooter):
            if weapon:
                weapon.strike(self.tick, haste)

    def _worst_harm(self) -> int:
        tick, hero = self.tick, self.hero
        bite = max([enemy.bite for enemy in self.horde.touching(hero.x, hero.z, HERO_RADIUS)], default=0)
        return max(
            bite,
            self.hazards.burn(tick, hero),
            self.projectiles.fly(tick, hero),
            self.patches.seep(tick, hero),
        )

    def _suffer(self, damage: int) -> None:
        """A perk may ward the hit off, answer it, or pick the hero up."""
        hero = self.hero
        if damage and not hero.safe_for:
            self._ask_perks("threatened")
        if damage and not hero.safe_for:
            hero.hurt(int(damage * self.schedule.bite + 0.5))
            self.score.count_hit()
            self._ask_perks("hurt" if hero.hp else "knocked-out")

    def _ask_perks(self, moment: Moment) -> None:
        self.triggers.give(moment, self.hero.x, self.hero.z)
        self.perks.answer(self)

    def _reap(self) -> None:
        for enemy in self.horde.remove_dead():
            self.score.count_kill(self.tick, enemy)
            self.crystals.drop(enemy.x, enemy.z, enemy.type.xp)
            self.triggers.give("kill", enemy.x, enemy.z, enemy)
            if enemy.killed_by == "dash":
                self.triggers.give("dash-kill", enemy.x, enemy.z, enemy)
            if enemy.boss:
                self.events.append({"kind": "boss-down", "id": enemy.type.name, "x": enemy.x, "z": enemy.z})
            if enemy.boss or enemy.has("golden"):
                self.crystals.drop_capsule(enemy.x, enemy.z)
            self._split(enemy)

    def _split(self, enemy: Enemy) -> None:
        parts = enemy.type.splits_into[: max(0, MOST_ALIVE - len(self.horde.enemies))]
        for place, name in enumerate(parts):
            x, z = on_mat(enemy.x + from_middle(place, len(parts)), enemy.z)
            part = self.horde.add(self.horde.kind_of(name), x, z, self.tick / RATE)
            knock_back(part, enemy.x, enemy.z, 1.5)

    def _collect(self) -> None:
        self.levels.gain(self.crystals.drift_to(self.hero, self.tick))
        if self.crystals.open_capsule(self.hero):
            self.score.count("capsules")
            self.levels.owed += 1

    def _judge(self) -> None:
        if self.hero.hp <= 0 or self.tick >= ticks(LAST_SECOND):
            self.outcome = "win" if self.phase == "overtime" else "loss"
        elif not self.mode.timetable.bosses and self.tick >= ticks(DURATION):
            self.score.count_win(self.tick, self.hero.hp)
            self.outcome = "win"
        elif self.phase == "playing" and self.schedule.beaten:
            self.score.count_win(self.tick, self.hero.hp)
            self.phase = "won"
            self.events.append({"kind": "won"})
