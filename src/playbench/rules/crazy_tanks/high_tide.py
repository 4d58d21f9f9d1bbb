"""High Tide: between rounds the sea rises and crates of tools come down."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.ballistics import RATE, STEP
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.driving import stops_along
from playbench.rules.crazy_tanks.match import REST, Match
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.terms import Tool
from playbench.rules.crazy_tanks.space import Vector, compass, span
from playbench.rules.crazy_tanks.tank import Tank
from playbench.rules.game import Command, drain
from playbench.rules.rng import Rng
from playbench.rules.trig import clamp

TOOLS: tuple[Tool, ...] = ("jump", "shield", "sand")
"""In the order in which they come down, round after round."""
TIDE_TICKS = round(2.5 * RATE)
LAST_TIDE_SPEED = 6.0
"""In metres a second."""
REACH = 5.0
"""A tank collects a crate from a little farther than this."""
DROP_GAP = (9.0, 15.0)
"""The least and the most from a tank to the crate that is meant for it."""


class HighTide(Match):
    rules = "high-tide"

    def __init__(self, field: Battlefield, chance: Rng) -> None:
        super().__init__(field, chance)
        self._levels = field.edition.tide.levels
        self._drops = chance.stream("drops")
        self._rising = 0
        """Ticks left of a round's tide."""
        self._last_tide = False
        for tank in field.tanks:
            tank.jumps = field.edition.tide.jumps

    @property
    def next_sea(self) -> float:
        if self._rising:
            return self._levels[self.round - 1]
        if self.round < len(self._levels):
            return self._levels[self.round]
        return max(self.field.terrain.peak, self.field.terrain.sea)

    @property
    def day(self) -> float:
        """The sun sets well before the last round, which few matches reach."""
        return min(1.0, (self.round - 1 - self._rising / TIDE_TICKS) / (0.6 * len(self._levels)))

    def step(self, commands: Sequence[Command]) -> Sequence[Event]:
        if self.phase != "tide":
            return super().step(commands)
        if self._rising or (self._last_tide and len(self.field.living()) > 1):
            self._rise()
        elif self._wait:
            self._wait -= 1
        elif len(self.field.living()) > 1:
            self._give_turn(self.field.living()[0])
        else:
            self._end_with_survivor()
        return drain(self.field.events) if self.field.events else ()

    def _end_round(self) -> None:
        field = self.field
        self.phase, self._wait, self._last_tide = "tide", REST, self.round == len(self._levels)
        if self.next_sea != field.terrain.sea or self._last_tide:
            field.events.append({"kind": "tide", "to": self.next_sea, "last": self._last_tide})
        if self._last_tide:
            return
        self.round, self._rising = self.round + 1, TIDE_TICKS
        if self.round >= field.edition.tide.first_drop:
            # All get the same tool, so luck favours nobody.
            tool = TOOLS[(self.round - field.edition.tide.first_drop) % len(TOOLS)]
            for tank in field.living():
                if spot := self._drop_spot(tank):
                    field.scenery.drop_crate(spot[0], spot[2], tool, TIDE_TICKS / RATE)

    def _rise(self) -> None:
        field, terrain = self.field, self.field.terrain
        if self._last_tide:
            terrain.sea += LAST_TIDE_SPEED * STEP
        else:
            level = self.next_sea
            self._rising -= 1
            terrain.sea = level - (level - terrain.sea) * self._rising / (self._rising + 1)
        for tank in field.tanks:
            field.drown_if_under(tank)
        field.fires.follow_ground()
        field.scenery.flood()

    def _drop_spot(self, tank: Tank) -> Vector | None:
        """Dry ground within the tank's reach, if there is any: by choice high, with a clear way there."""
        field, (nearest, farthest) = self.field, DROP_GAP
        obstacles, first = field.obstacles(but=tank), self._drops.between(0, 360)
        taken = [thing.position for thing in field.tanks]
        taken += [crate.position for crate in field.scenery.of("crate")]
        spots = []
        for turn in range(0, 360, 30):
            *_, stop = tank.position, *stops_along(field.terrain, obstacles, tank, first + turn, farthest)
            gap = clamp(span(tank.position, stop), nearest - REACH, farthest - REACH) + REACH
            x, z = compass(first + turn)
            spot = field.terrain.point(tank.position[0] + x * gap, tank.position[2] + z * gap)
            if spot[1] > self.next_sea and all(span(spot, thing) > nearest - 1 for thing in taken):
                spots.append((min(spot[1], tank.position[1] + 3) + gap + self._drops.between(0, 4), spot))
        return max(spots)[1] if spots else None
