"""A match: whose turn it is, and the order in which a turn unfolds."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.ballistics import RATE
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.jump import Jump
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import TrickState
from playbench.rules.crazy_tanks.protocol.terms import Phase, RuleSet
from playbench.rules.crazy_tanks.salvo import Salvo
from playbench.rules.crazy_tanks.tank import Tank
from playbench.rules.crazy_tanks.turn import Turn
from playbench.rules.crazy_tanks.wind import Wind, new_wind
from playbench.rules.game import Command, Game, drain
from playbench.rules.rng import Rng

WINDUP = 0.8
BEAT, BEAT_PER_METRE = 0.7, 0.06
"""Seconds for which the last burst is left to be seen: longer for one of wider reach."""
BURN_BEAT = 0.8
REST = RATE // 2
"""Ticks from the last tank's coming to rest until the turn may end."""


class Match(Game):
    """The classic rules. High Tide and the trick shots change what happens between turns."""

    phase: Phase
    rules: RuleSet = "classic"

    def __init__(self, field: Battlefield, chance: Rng) -> None:
        self.field = field
        self.round = 1
        self.winner: int | None = None
        self._weather = chance.stream("wind")
        self._begin_turn(field.tanks[0])

    @property
    def seats(self) -> int:
        return len(self.field.tanks)

    @property
    def next_sea(self) -> float:
        return self.field.terrain.sea

    @property
    def day(self) -> float:
        return 0.0

    @property
    def trick(self) -> TrickState | None:
        return None

    @property
    def resting(self) -> bool:
        return self.awaits(self.turn.tank.seat) and self.turn.still

    def awaits(self, seat: int) -> bool:
        return seat == self.turn.tank.seat and self.phase in ("aiming", "charging")

    def outcome_for(self, seats: Sequence[int]) -> str | None:
        if self.winner is None:
            return self.outcome
        return "win" if self.winner in seats else "loss"

    def step(self, commands: Sequence[Command]) -> Sequence[Event]:
        match self.phase:
            case "flight":
                self._fly()
            case "aiming" | "charging":
                self._control(commands)
            case "aftermath":
                self._settle()
            case "windup":
                self._wind_up()
            case "jump":
                self._hop()
        return drain(self.field.events) if self.field.events else ()

    def _begin_turn(self, tank: Tank) -> None:
        self.phase = "aiming"
        self.wind = self._new_wind()
        self.turn = Turn(self.field, tank)
        self.salvo = Salvo(self.field, tank)
        self._wait = 0
        self._burnt = False
        self._jump: Jump | None = None

    def _new_wind(self) -> Wind:
        return new_wind(self._weather, self.field.edition.strongest_wind)

    def _control(self, commands: Sequence[Command]) -> None:
        turn = self.turn
        for command in commands:
            turn.obey(command)
        if turn.passed:
            self.field.events.append({"kind": "pass", "seat": turn.tank.seat})
            self.phase = "aftermath"
        elif turn.released:
            self.field.events.append({"kind": "release", "seat": turn.tank.seat, "power": turn.charge})
            self.phase, self._wait = "windup", round(WINDUP * RATE)
        elif turn.jumping:
            self.phase, self._jump = "jump", Jump(self.field, turn.tank)
        else:
            turn.step()
            self.phase = "charging" if turn.charging else "aiming"

    def _hop(self) -> None:
        if not (self._jump and self._jump.step()):
            self._jump, self.turn.jumping = None, False
            self.phase = "aiming" if self.turn.tank.alive else "aftermath"

    def _wind_up(self) -> None:
        self._wait -= 1
        if not self._wait:
            self.salvo.fire(self.turn.tank.arc(self.turn.charge, self.wind))
            self.phase = "flight"

    def _fly(self) -> None:
        self.salvo.step()
        if not self.salvo.shells:
            self.phase, self._wait = "aftermath", round((BEAT + BEAT_PER_METRE * self.salvo.widest) * RATE)

    def _settle(self) -> None:
        if self.salvo.tumbles:
            self.salvo.step()
            self._wait = max(self._wait - 1, REST)
        elif self._wait:
            self._wait -= 1
        elif not self._burnt and self.field.burn():
            self._burnt, self._wait = True, round(BURN_BEAT * RATE)
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        living, seat = self.field.living(), self.turn.tank.seat
        if len(living) <= 1:
            self._end_with_survivor()
        elif later := [tank for tank in living if tank.seat > seat]:
            self._give_turn(later[0])
        else:
            self._end_round()

    def _end_round(self) -> None:
        self.round += 1
        self._give_turn(self.field.living()[0])

    def _give_turn(self, tank: Tank) -> None:
        self._begin_turn(tank)
        self.field.events.append({"kind": "turn", "seat": tank.seat, "round": self.round})

    def _end_with_survivor(self) -> None:
        living = self.field.living()
        self._end("win" if living else "draw", living[0].seat if living else None, self.field.ended_by_shot)

    def _end(self, outcome: str, winner: int | None, by_shot: bool) -> None:
        self.phase, self.outcome, self.winner = "over", outcome, winner
        self.field.events.append({"kind": "over", "winner": winner, "byShot": by_shot})
