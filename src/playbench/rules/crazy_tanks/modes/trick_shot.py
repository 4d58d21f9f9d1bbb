"""One try at a trick shot: when it is done or failed, and the stars that it earns."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.editions.tables import Trick
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.geometry import compass
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.physics.wind import Wind
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import TrickState
from playbench.rules.crazy_tanks.protocol.terms import Failure
from playbench.rules.game import Command
from playbench.rules.rng import Rng


class TrickShot(Match):
    def __init__(self, trick: Trick, field: Battlefield) -> None:
        self.layout = trick
        self.failure: Failure | None = None
        self.bounced = False
        super().__init__(field, Rng(trick.seed))

    @property
    def seats(self) -> int:
        return 1

    @property
    def next_sea(self) -> float:
        return self.layout.tide_line

    @property
    def trick(self) -> TrickState:
        fired = self.field.tanks[0].shots
        shot = fired + (self.phase not in ("flight", "aftermath", "over"))
        three, two = self.layout.three_stars, self.layout.two_stars
        return {
            "id": self.layout.name,
            "shotsLeft": self.layout.shots - fired,
            "stars": 0 if self.failure else 1 + (shot <= two) + (shot <= three),
            "failure": self.failure,
        }

    def outcome_for(self, seats: Sequence[int]) -> str | None:  # noqa: ARG002
        return self.outcome

    def step(self, commands: Sequence[Command]) -> Sequence[Event]:
        events = super().step(commands)
        for event in events:
            barred = self.layout.bars_direct_hits and not self.bounced
            if event["kind"] in ("launch", "bounce"):
                self.bounced = event["kind"] == "bounce"
            elif event["kind"] == "damage" and event["direct"] and event["seat"] and barred:
                self.failure = "touched"
        return events

    def _new_wind(self) -> Wind:
        (x, z), speed = compass(self.layout.wind_bearing), self.layout.wind_speed
        return Wind(x * speed, z * speed, speed)

    def _end_turn(self) -> None:
        field, line = self.field, self.layout.tide_line
        player, *dummies = field.tanks
        if not player.alive or (line and not all(dummy.alive for dummy in dummies)):
            self.failure = "lost"
        if self.failure:
            self._end("loss", None, by_shot=False)
        elif all(dummy.position[1] >= line if line else not dummy.alive for dummy in dummies):
            self._end("win", player.seat, by_shot=bool(line) or field.ended_by_shot)
        elif field.fires.burning:
            # Nobody else takes a turn, so a fire burns out between shots.
            self.burnt, self.actions = False, 1
        elif player.shots < self.layout.shots:
            self._end_round()
        else:
            self.failure = "shots"
            self._end("loss", None, by_shot=False)
