"""A match: whose turn it is, and the order in which a turn unfolds."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.jump import Jump
from playbench.rules.crazy_tanks.actions.salvo import Salvo
from playbench.rules.crazy_tanks.actions.turn import Turn
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.physics.wind import Wind, new_wind
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import TrickState
from playbench.rules.crazy_tanks.protocol.terms import Phase, RuleSet, TideStage
from playbench.rules.game import Command, Game, drain
from playbench.rules.rng import Rng


class Match(Game):
    """The classic rules. High Tide and the trick shots change what happens between turns."""

    phase: Phase
    rules: RuleSet = "classic"

    def __init__(self, field: Battlefield, rng: Rng) -> None:
        self.field = field
        self.round = 1
        self.winner: int | None = None
        """The first seat that is left of the team that won."""
        self._pacing = field.edition.pacing
        self.weather = rng.stream("wind")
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
    def tide(self) -> TideStage | None:
        return None

    @property
    def winners(self) -> list[int]:
        """The whole team that won, with its tanks that are out."""
        tanks = self.field.tanks
        return (
            []
            if self.winner is None
            else [tank.seat for tank in tanks if tank.team == tanks[self.winner].team]
        )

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
        return "win" if any(seat in seats for seat in self.winners) else "loss"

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
            case "tide":
                self._flood()
        return drain(self.field.events) if self.field.events else ()

    def _begin_turn(self, tank: Tank) -> None:
        self.field.work.begin_turn()
        self.phase = "aiming"
        self.wind = self._new_wind()
        self.turn = Turn(self.field, tank)
        self.salvo = Salvo(self.field, tank)
        self.wait = 0
        self.burnt = False
        self.jump: Jump | None = None

    def _new_wind(self) -> Wind:
        return new_wind(self.weather, self.field.edition.strongest_wind)

    def _control(self, commands: Sequence[Command]) -> None:
        turn = self.turn
        for command in commands:
            turn.obey(command)
        if turn.passed:
            self.field.events.append({"kind": "pass", "seat": turn.tank.seat})
            self.phase = "aftermath"
        elif turn.released:
            self.field.events.append({"kind": "release", "seat": turn.tank.seat, "power": turn.charge})
            self.phase, self.wait = "windup", round(self._pacing.windup * RATE)
        elif turn.jumping:
            self.phase, self.jump = "jump", Jump(self.field, turn.tank)
        else:
            turn.step()
            self.phase = "charging" if turn.charging else "aiming"

    def _hop(self) -> None:
        if not (self.jump and self.jump.step()):
            self.jump, self.turn.jumping = None, False
            self.phase = "aiming" if self.turn.tank.alive else "aftermath"

    def _wind_up(self) -> None:
        self.wait -= 1
        if self.wait <= 0:
            self.salvo.fire(self.turn.tank.arc(self.turn.charge, self.wind))
            self.phase = "flight"

    def _fly(self) -> None:
        self.salvo.step()
        if not self.salvo.shells:
            seconds = self._pacing.blast_pause + self._pacing.pause_per_metre * self.salvo.widest
            self.phase, self.wait = "aftermath", round(seconds * RATE)

    def _settle(self) -> None:
        if self.salvo.tumbles:
            self.salvo.step()
            self.wait = max(self.wait - 1, self._pacing.rest_ticks)
        elif self.wait:
            self.wait -= 1
        elif not self.burnt and self.field.burn():
            self.burnt, self.wait = True, round(self._pacing.burn_pause * RATE)
        else:
            self._end_turn()

    def _flood(self) -> None:
        """Plays a tick between rounds, under rules that have a tide."""

    def _end_turn(self) -> None:
        living, seat = self.field.living(), self.turn.tank.seat
        if not self.field.contested:
            self._end_with_survivors()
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

    def _end_with_survivors(self) -> None:
        living = self.field.living()
        self._end("win" if living else "draw", living[0].seat if living else None, self.field.ended_by_shot)

    def _end(self, outcome: str, winner: int | None, by_shot: bool) -> None:
        self.phase, self.outcome, self.winner = "over", outcome, winner
        self.field.events.append({"kind": "over", "winner": winner, "byShot": by_shot})
