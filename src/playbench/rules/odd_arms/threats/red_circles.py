"""The red circles fall under a hero, and see to it that nobody stands still."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.world.hazards import RED_CIRCLE
from playbench.rules.odd_arms.world.world import World
from playbench.rules.tables import Table, within
from playbench.rules.trig import length


@dataclass(frozen=True, kw_only=True)
class RedCircleRules(Table):
    first_at: float
    longest_wait: float
    shortest_wait: float
    quickens_in: float = within(1)
    """The wait shortens by a second in this many seconds of the run."""
    fuse: float
    radius: float
    damage: int
    loiter_radius: float
    """A hero who has kept within this of one spot for `loiters_after` circles gets circles of this radius."""
    loiters_after: int


class RedCircles:
    def __init__(self, rules: RedCircleRules, hero: Hero) -> None:
        self.next_at = ticks(rules.first_at)
        self.spot_x = self.spot_z = 0.0
        self.loitered = 0
        self._rules = rules
        self._hero = hero

    def skip_to(self, tick: int) -> None:
        """None falls under a hero who is down, and none is saved up for them."""
        self.next_at = max(self.next_at, tick)

    def update(self, world: World) -> None:
        rules, hero = self._rules, self._hero
        if length(hero.x - self.spot_x, hero.z - self.spot_z) >= rules.loiter_radius:
            self.spot_x, self.spot_z, self.loitered = hero.x, hero.z, 0
        if world.tick >= self.next_at:
            radius = rules.loiter_radius if self.loitered >= rules.loiters_after else rules.radius
            self.loitered += 1
            wait = rules.longest_wait - world.tick / RATE / rules.quickens_in
            self.next_at += ticks(max(rules.shortest_wait, wait))
            circle = Shape("circle", hero.x, hero.z, radius)
            world.hazards.warn(RED_CIRCLE, circle, world.tick, rules.fuse, rules.damage).seat = hero.seat
            hero.report({"kind": "warning"})
