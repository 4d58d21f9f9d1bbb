"""Bots that play with a player's commands, and see only what is on a player's screen."""

from collections.abc import Sequence
from typing import NamedTuple

from playbench.rules.chance import Chance
from playbench.rules.game import Command, Frame
from playbench.rules.odd_arms.arena import HERO_LIMIT, RATE, ticks
from playbench.rules.odd_arms.enemies import Enemy
from playbench.rules.odd_arms.hazards import BLAST_RADIUS
from playbench.rules.odd_arms.orbit import ORBITS
from playbench.rules.odd_arms.run import DASH_RADIUS, NOVA_RADIUS, Run
from playbench.rules.odd_arms.score import FULL_ENERGY
from playbench.rules.trig import TAU, cos, length, sin

KEYS = [(sin(TAU * eighth / 8), cos(TAU * eighth / 8)) for eighth in range(8)]
"""The eight ways that a keyboard can walk."""
SIGHT = 13.0
LOOK_AHEAD = 0.3


class Temper(NamedTuple):
    decides_every: float
    wariness: float
    """The gap that it likes to keep from enemies."""
    lapses: float
    """The share of decisions that it misses, carrying on as before."""
    dashes: float
    """How often it thinks of the dash when it is in trouble."""
    nova_crowd: int
    reads_cards_for: float


BOTS = {
    "idle": None,
    "casual": Temper(0.25, wariness=1.1, lapses=0.3, dashes=0.2, nova_crowd=6, reads_cards_for=1.5),
    "skilled": Temper(0.1, wariness=2.0, lapses=0.0, dashes=1.0, nova_crowd=22, reads_cards_for=0.5),
}


class BotRun:
    """A run that plays itself, whatever commands it is given."""

    rate = RATE

    def __init__(self, run: Run, temper: Temper | None, orbit: str | None, chance: Chance) -> None:
        self.run = run
        # Drawn even when it is given, so that naming the bot's own choice changes nothing.
        whim = chance.pick(list(ORBITS))
        self.orbit = orbit or whim
        self._temper = temper
        self._chance = chance
        self._read_for = 0.0

    @property
    def outcome(self) -> str | None:
        return self.run.outcome

    def step(self, commands: Sequence[Command]) -> None:  # noqa: ARG002
        self.run.step(self.decide())

    def frame(self) -> Frame:
        return self.run.frame()

    def digest(self) -> str:
        return self.run.digest()

    def decide(self) -> list[Command]:
        run, temper, hero = self.run, self._temper, self.run.hero
        if temper is None or run.tick % ticks(temper.decides_every) or self._chance.happens(temper.lapses):
            return []
        crowd = run.horde.touching(hero.x, hero.z, NOVA_RADIUS - 1)
        close = run.horde.touching(hero.x, hero.z, DASH_RADIUS)
        commands = [Command("move", *self._best_way(temper)), *self._choose_card(temper)]
        if run.score.energy >= FULL_ENERGY and (len(crowd) >= temper.nova_crowd or len(close) > 2):
            commands.append(Command("nova"))
        elif close and not hero.dash_wait and self._chance.happens(temper.dashes):
            commands.append(Command("dash"))
        return commands

    def _choose_card(self, temper: Temper) -> list[Command]:
        offers = self.run.levels.offers
        self._read_for = self._read_for + temper.decides_every if offers else 0.0
        if self._read_for < temper.reads_cards_for:
            return []
        self._read_for = 0.0
        card = self.orbit if self.orbit in offers[0] else self._chance.pick(offers[0])
        return [Command("pick", offers[0].index(card))]

    def _best_way(self, temper: Temper) -> tuple[float, float]:
        """The key that leads towards the nearest crystal at the least risk."""
        hero = self.run.hero
        stride = hero.speed * LOOK_AHEAD
        goal_x, goal_z = self._goal()
        threats = self.run.horde.touching(hero.x, hero.z, stride + temper.wariness + 1)

        def cost(way: tuple[float, float]) -> float:
            x, z = hero.x + way[0] * stride, hero.z + way[1] * stride
            return length(goal_x - x, goal_z - z) + self._risk(x, z, threats, temper.wariness)

        return min(KEYS, key=cost)

    def _goal(self) -> tuple[float, float]:
        hero, goal, nearest = self.run.hero, (0.0, 0.0), SIGHT
        for crystal in self.run.crystals.lying:
            distance = length(crystal.x - hero.x, crystal.z - hero.z)
            if distance < nearest:
                goal, nearest = (crystal.x, crystal.z), distance
        return goal

    def _risk(self, x: float, z: float, threats: Sequence[Enemy], wariness: float) -> float:
        risk = 2 * max(0.0, max(abs(x), abs(z)) - (HERO_LIMIT - 2))
        if circle := self.run.hazards.circle:
            risk += 3 * max(0.0, BLAST_RADIUS + 1 - length(circle.x - x, circle.z - z))
        for enemy in threats:
            gap = length(enemy.x - x, enemy.z - z) - enemy.radius - enemy.breed.speed * LOOK_AHEAD
            if gap < wariness:
                risk += (wariness - gap) * (wariness - gap)
        return risk
