"""High Tide: between rounds the sea rises and crates of tools come down."""

from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, compass, map_distance
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.physics.ballistics import RATE, STEP
from playbench.rules.crazy_tanks.protocol.terms import TideStage, Turns
from playbench.rules.rng import Rng
from playbench.rules.trig import clamp

SUNSET = 0.6
"""The share of the rounds after which the sun is down. Few matches reach the last."""
RISE_WORK = 15


class HighTide(Match):
    rules = "high-tide"

    def __init__(self, field: Battlefield, rng: Rng, turns: Turns = "alternate") -> None:
        for tank in field.tanks:
            tank.jumps = field.edition.tide.jumps
        super().__init__(field, rng, turns)
        self._rules = field.edition.tide
        self._levels = self._rules.levels
        self.drops = rng.stream("drops")
        self.rising = 0
        """Ticks left of a round's tide."""
        self.last_tide = False
        self._stage: TideStage = "crates"

    @property
    def next_sea(self) -> float:
        if self.rising:
            return self._levels[self.round - 1]
        if self.round < len(self._levels):
            return self._levels[self.round]
        return max(self.field.terrain.peak, self.field.terrain.sea)

    @property
    def day(self) -> float:
        return min(
            1.0, (self.round - 1 - self.rising / self._rules.rise_ticks) / (SUNSET * len(self._levels))
        )

    @property
    def tide(self) -> TideStage | None:
        return self._stage if self.phase == "tide" else None

    def _flood(self) -> None:
        if self.rising or (self.last_tide and self.field.contested):
            self._rise()
        elif self.wait:
            self.wait -= 1
        elif self.field.contested:
            self._open_round()
        else:
            self._end_with_survivors()

    def _end_round(self) -> None:
        field = self.field
        self.phase, self.wait, self.last_tide = (
            "tide",
            self._pacing.rest_ticks,
            self.round == len(self._levels),
        )
        self._stage = (
            "last" if self.last_tide else "rising" if self.next_sea != field.terrain.sea else "crates"
        )
        if self._stage != "crates":
            field.events.append({"kind": "tide", "to": self.next_sea, "last": self.last_tide})
        if self.last_tide:
            return
        self.round, self.rising = self.round + 1, self._rules.rise_ticks
        if self.round >= self._rules.first_drop:
            # All get the same tool, so luck favours nobody.
            tool = self._rules.tools[(self.round - self._rules.first_drop) % len(self._rules.tools)]
            for tank in field.in_order:
                if tank.alive and (spot := self._drop_spot(tank)):
                    field.scenery.drop_crate(spot[0], spot[2], tool, self._rules.rise_ticks / RATE)

    def _rise(self) -> None:
        field, terrain = self.field, self.field.terrain
        field.work.spend(RISE_WORK)
        if self.last_tide:
            terrain.sea += self._rules.last_speed * STEP
        else:
            level = self.next_sea
            self.rising -= 1
            terrain.sea = level - (level - terrain.sea) * self.rising / (self.rising + 1)
        for tank in field.tanks:
            field.drown_if_under(tank)
        field.fires.follow_ground()
        field.scenery.flood()

    def _drop_spot(self, tank: Tank) -> Vector | None:
        """Dry ground within the tank's reach, if there is any: by choice high, with a clear way there."""
        field, rules = self.field, self._rules
        nearest, farthest, reach = rules.nearest_drop, rules.farthest_drop, rules.drop_reach
        driver = Driver(tank, field.edition.motion, field.terrain, field.obstacles(but=tank))
        first = self.drops.between(0, 360)
        taken = [thing.position for thing in field.tanks]
        taken += [crate.position for crate in field.scenery.of("crate")]
        spots = []
        for turn in range(0, 360, 30):
            *_, stop = tank.position, *driver.stops_along(first + turn, farthest)
            gap = clamp(map_distance(tank.position, stop), nearest - reach, farthest - reach) + reach
            x, z = compass(first + turn)
            spot = field.terrain.point(tank.position[0] + x * gap, tank.position[2] + z * gap)
            if spot[1] > self.next_sea and all(map_distance(spot, thing) > nearest - 1 for thing in taken):
                spots.append((min(spot[1], tank.position[1] + 3) + gap + self.drops.between(0, 4), spot))
        return max(spots)[1] if spots else None
