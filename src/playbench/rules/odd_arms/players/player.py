"""One seat's hero, weapons, cards, perks and score, and their part in a tick."""

from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.perks.held import Perks
from playbench.rules.odd_arms.players.cards import Cards
from playbench.rules.odd_arms.protocol.terms import Setup
from playbench.rules.odd_arms.setup import loadouts_of, trinkets_of
from playbench.rules.odd_arms.threats.red_circles import RedCircles
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.score import Score
from playbench.rules.odd_arms.units.triggers import Moment
from playbench.rules.odd_arms.weapons.arsenal import Arsenal
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng


class Player:
    def __init__(self, seat: int, setup: Setup, edition: Edition, world: World, rng: Rng) -> None:
        mode, loadout = edition.modes[setup["mode"]], loadouts_of(setup)[seat]
        stats = edition.heroes[loadout["hero"]]
        returning, shooter = edition.returnings[loadout["returning"]], edition.shooters[loadout["shooter"]]
        self.seat = seat
        self.hero = hero = Hero(seat, stats, edition.body, edition.dash, world.arena, world.events)
        self.weapons = Arsenal(returning, shooter, edition.weapons, hero, world.horde)
        self.score = Score(edition.nova, edition.frenzy, edition.points, hero)
        self.circles = RedCircles(mode.circles, hero)
        self.perks = Perks(edition.perks, hero)
        self.luck = rng.stream("perks")
        self.cards = Cards(
            edition,
            mode,
            trinkets_of(setup, edition),
            world.levels,
            hero,
            self.weapons,
            self.perks,
            rng.stream("offers"),
        )
        self.gift = (
            edition.powers.power(loadout["power"]) if "power" in loadout else mode.gifts.get(stats.name)
        )
        self.rammed: list[int] = []
        """The serials of the enemies that this dash has hurt."""
        self.friend: Player | None = None
        """The nearest other who stands."""
        self.helper: Player | None = None
        """While they are down: who is winding them up, and `wound` is for how many ticks."""
        self.wound = self.falls = self.revives = self.gathered = 0
        self._edition = edition
        self._world = world
        if self.gift:
            self.perks.add(self.gift)

    def attack(self) -> None:
        if self.hero.dashing:
            self._ram()
        elif self.rammed:
            self.rammed = []
        self.weapons.update(self._world.tick, self.score.haste(self._world.tick))

    def _ram(self) -> None:
        hero, dash, horde = self.hero, self._edition.dash, self._world.horde
        for enemy in horde.touching(hero.x, hero.z, dash.radius):
            if enemy.serial not in self.rammed:
                self.rammed.append(enemy.serial)
                horde.hurt(enemy, float(hero.stats.dash_damage), "dash", self.seat)
                horde.knock_back(enemy, hero.x, hero.z, dash.knockback)

    def set_off_nova(self) -> None:
        hero, nova, horde = self.hero, self._edition.nova, self._world.horde
        self.score.energy = 0
        hero.report({"kind": "nova", "x": hero.x, "z": hero.z, "radius": nova.radius})
        for enemy in horde.touching(hero.x, hero.z, nova.radius):
            horde.hurt(enemy, float(nova.damage), "nova", self.seat)
            horde.knock_back(enemy, hero.x, hero.z, nova.knockback)

    def meet_dangers(self) -> None:
        """Those that are aimed at this hero alone."""
        hero = self.hero
        for enemy in self._world.horde.touching(hero.x, hero.z, hero.body.radius):
            hero.threaten(enemy.bite)
        self.circles.update(self._world)

    def take_damage(self, multiplier: float) -> None:
        """A perk may ward the hit off, answer it, or pick the hero up."""
        hero = self.hero
        damage, hero.threat = hero.threat, 0
        if not hero.safe_for:
            self._ask_perks("threatened")
        if not hero.safe_for:
            hero.hurt(int(damage * multiplier + 0.5))
            self.score.count_hit()
            self._ask_perks("hurt" if hero.hp else "knocked-out")

    def _ask_perks(self, moment: Moment) -> None:
        self.hero.triggers.fire(moment, self.hero.x, self.hero.z)
        self.perks.answer(self._world, self)

    def count_kill(self, enemy: Enemy) -> None:
        self.score.count_kill(self._world.tick, enemy)
        self.hero.triggers.fire("kill", enemy.x, enemy.z, enemy)
        if enemy.killed_by == "dash":
            self.hero.triggers.fire("dash-kill", enemy.x, enemy.z, enemy)

    def collect(self) -> None:
        """What one player picks up counts for all."""
        world, crystals = self._world, self._world.crystals
        if xp := crystals.collect(self.hero, world.tick):
            self.gathered += xp
            world.levels.gain(xp)
        if crystals.capsules and crystals.open_capsule(self.hero):
            self.score.count("capsules")
            world.levels.choices += 1
