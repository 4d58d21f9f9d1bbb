"""One run of ODD ARMS, from an empty mat to a win or a loss. Classic leaves Night Shift's tables empty."""

from collections.abc import Sequence
from typing import Final

from playbench.rules.game import Command, drain
from playbench.rules.odd_arms.actors import Actors
from playbench.rules.odd_arms.ailments import Ailments
from playbench.rules.odd_arms.arena import DURATION, LAST_SECOND, MOST_ALIVE, RATE, on_mat, ticks
from playbench.rules.odd_arms.cards import Cards
from playbench.rules.odd_arms.crystals import Crystals
from playbench.rules.odd_arms.cues import Cues, Moment
from playbench.rules.odd_arms.daily import seed_of
from playbench.rules.odd_arms.desk import Desk
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.enemies import Enemy
from playbench.rules.odd_arms.hazards import Hazards
from playbench.rules.odd_arms.hero import HERO_RADIUS, Hero
from playbench.rules.odd_arms.horde import Horde, knock_back
from playbench.rules.odd_arms.levels import Levels
from playbench.rules.odd_arms.movers import Movers
from playbench.rules.odd_arms.patches import Patches
from playbench.rules.odd_arms.perks import Perks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.terms import Phase, Setup
from playbench.rules.odd_arms.returning import ReturningWeapon
from playbench.rules.odd_arms.schedule import Schedule
from playbench.rules.odd_arms.score import Score
from playbench.rules.odd_arms.setup import combined, twists_of
from playbench.rules.odd_arms.shooter import ShooterWeapon
from playbench.rules.odd_arms.spawner import Spawner
from playbench.rules.odd_arms.weapon import from_middle
from playbench.rules.odd_arms.world import World
from playbench.rules.rng import Rng

PATIENCE: Final = 600
"""A page plays no tick while a won run rests. A program that plays on regardless is ended after so many."""


class Run(World):
    def __init__(self, setup: Setup, edition: Edition, chance: Rng) -> None:
        self.setup = setup
        self.edition = edition
        self.mode = mode = edition.modes[setup["mode"]]
        self.twists = twists_of(setup, edition)
        twist = combined(self.twists)
        if setup["daily"]:
            chance = Rng(seed_of(setup["daily"]))
        self.phase: Phase = "playing"
        self.tick = self._waited = 0
        events: list[Event] = []
        self.events = events
        self.cues = cues = Cues()
        self.luck = chance.stream("perks")
        self.hero = hero = Hero(edition.heroes[setup["hero"]], edition.dash, cues, events)
        hero.speed *= twist.hero_pace
        self.horde = horde = Horde(edition.enemies, twist.toughness, twist.pace, events)
        self.ailments = Ailments(horde)
        self.actors = Actors()
        self.spawner = Spawner(mode.spawning, twist.favourite, horde, chance.stream("spawns"), events)
        self.schedule = Schedule(mode.timetable, twist, self.spawner, chance.stream("schedule"))
        self.desk = Desk(
            [it for it in mode.things.values() for _ in range(it.count * twist.clutter)],
            chance.stream("desk"),
        )
        self.hazards = Hazards(mode.circles, horde, cues, events)
        self.movers = Movers(edition.missiles, self.desk, horde)
        self.patches = Patches(edition.grounds, horde, self.ailments, events)
        self.crystals = Crystals(cues, events)
        self.score = Score(edition.nova, edition.frenzy, edition.points, events)
        self.levels = Levels(mode.needs, events)
        self.perks = Perks()
        self.cards = Cards(edition, mode, setup["pool"], self.perks, chance.stream("offers"))
        self.orbit = None
        self.returning = ReturningWeapon(edition.returnings[setup["returning"]], hero, horde, cues, events)
        self.shooter = ShooterWeapon(edition.shooters[setup["shooter"]], hero, horde, cues, events)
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
        self.actors.act(self)
        self.horde.chase(self.hero)
        self.horde.jostle(self.tick)
        for command in commands:
            self._obey(command)
        self.hero.move()
        self.desk.block(self.tick, self.hero, self.horde)
        self._ram()
        self._fire_weapons()
        self.ailments.wear(self.tick)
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
        if "finish" in names or self._waited >= PATIENCE:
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
                self.horde.hurt(enemy, hero.build.dash_damage, "dash")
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
            bite, self.hazards.burn(tick, hero), self.movers.fly(tick, hero), self.patches.seep(tick, hero)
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
        self.cues.give(moment, self.hero.x, self.hero.z)
        self.perks.answer(self)

    def _reap(self) -> None:
        for enemy in self.horde.sweep():
            self.score.count_kill(self.tick, enemy)
            self.crystals.drop(enemy.x, enemy.z, enemy.breed.xp)
            self.cues.give("kill", enemy.x, enemy.z, enemy)
            if enemy.felled_by == "dash":
                self.cues.give("dash-kill", enemy.x, enemy.z, enemy)
            if enemy.boss:
                self.events.append({"kind": "boss-down", "id": enemy.breed.name, "x": enemy.x, "z": enemy.z})
            if enemy.boss or enemy.has("golden"):
                self.crystals.drop_capsule(enemy.x, enemy.z)
            self._split(enemy)

    def _split(self, enemy: Enemy) -> None:
        parts = enemy.breed.splits_into[: max(0, MOST_ALIVE - len(self.horde.enemies))]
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
