"""One try at a trick shot: when it is done or failed, and the stars that it earns."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.match import Match
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import TrickState
from playbench.rules.crazy_tanks.protocol.terms import Failure
from playbench.rules.crazy_tanks.space import compass
from playbench.rules.crazy_tanks.tricks.puzzles import Trick
from playbench.rules.crazy_tanks.wind import Wind
from playbench.rules.game import Command
from playbench.rules.rng import Rng


class Attempt(Match):
    def __init__(self, trick: Trick, field: Battlefield) -> None:
        self._trick = trick
        self._failure: Failure | None = None
        self._bounced = False
        super().__init__(field, Rng(trick.seed))

    @property
    def seats(self) -> int:
        return 1

    @property
    def next_sea(self) -> float:
        return self._trick.tide_line

    @property
    def trick(self) -> TrickState:
        fired = self.field.tanks[0].shots
        shot = fired + (self.phase not in ("flight", "aftermath", "over"))
        three, two = self._trick.stars
        return {
            "id": self._trick.name,
            "shotsLeft": self._trick.shots - fired,
            "stars": 0 if self._failure else 1 + (shot <= two) + (shot <= three),
            "failure": self._failure,
        }

    def outcome_for(self, seats: Sequence[int]) -> str | None:  # noqa: ARG002
        return self.outcome

    def step(self, commands: Sequence[Command]) -> Sequence[Event]:
        events = super().step(commands)
        for event in events:
            barred = self._trick.bars_direct_hits and not self._bounced
            if event["kind"] in ("launch", "bounce"):
                self._bounced = event["kind"] == "bounce"
            elif event["kind"] == "damage" and event["direct"] and event["seat"] and barred:
                self._failure = "touched"
        return events

    def _new_wind(self) -> Wind:
        bearing, speed = self._trick.wind
        x, z = compass(bearing)
        return Wind(x * speed, z * speed, float(speed))

    def _end_turn(self) -> None:
        field, line = self.field, self._trick.tide_line
        player, *dummies = field.tanks
        if not player.alive or (line and not all(dummy.alive for dummy in dummies)):
            self._failure = "lost"
        if self._failure:
            self._end("loss", None, by_shot=False)
        elif all(dummy.position[1] >= line if line else not dummy.alive for dummy in dummies):
            self._end("win", player.seat, by_shot=bool(line) or field.ended_by_shot)
        elif field.fires.burning:
            self._burnt = False  # Nobody else takes a turn, so a fire burns out between shots.
        elif player.shots < self._trick.shots:
            self._end_round()
        else:
            self._failure = "shots"
            self._end("loss", None, by_shot=False)
