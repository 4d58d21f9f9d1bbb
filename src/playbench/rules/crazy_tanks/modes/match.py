"""A match: whose turn it is, and the order in which a turn unfolds."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.salvo import Salvo
from playbench.rules.crazy_tanks.actions.turn import Turn
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.modes.gifts import grant_wish, make_wish
from playbench.rules.crazy_tanks.modes.turn_order import TurnOrder
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.physics.wind import Wind, new_wind
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import TrickState
from playbench.rules.crazy_tanks.protocol.terms import Phase, RuleSet, TideStage, Turns
from playbench.rules.crazy_tanks.volley.volley import Volley
from playbench.rules.game import Command, Game, drain
from playbench.rules.rng import Rng


class Match(Game):
    """The classic rules. High Tide and the trick shots change what happens between turns."""

    phase: Phase
    rules: RuleSet = "classic"

    def __init__(self, field: Battlefield, rng: Rng, turns: Turns = "alternate") -> None:
        self.field = field
        self.turns = turns
        by_lead = turns == "alternate" and self.seats in field.edition.leader_opens
        self.order = TurnOrder(field.tanks[: self.seats], rng.stream("lots") if by_lead else None)
        self.round = 1
        self.played = 0
        """The turns or volleys that are over."""
        self.winner: int | None = None
        """The first seat that is left of the team that won."""
        self._pacing = field.edition.pacing
        self.weather = rng.stream("wind")
        self._begin_turn()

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
    def unready(self) -> list[int]:
        """The seats that have yet to fire or pass."""
        if self.volley:
            return self.volley.unready[:]
        return [self.turn.tank.seat] if self.phase in ("aiming", "charging", "jump") else []

    @property
    def resting(self) -> bool:
        if self.volley:
            return self.phase == "waiting" and self.volley.still
        return self.awaits(self.turn.tank.seat) and self.turn.still

    def awaits(self, seat: int) -> bool:
        if self.volley:
            return self.volley.awaits(seat)
        return seat == self.turn.tank.seat and self.phase in ("aiming", "charging")

    def accepts(self, command: Command) -> bool:
        if command.name != "drop":
            return self.awaits(command.seat)
        tanks = self.field.tanks
        return command.seat < self.seats and not tanks[command.seat].alive and bool(tanks[command.seat].gifts)

    def forget_secrets(self, own_seat: int) -> None:
        for tank in self.field.tanks:
            if tank.seat != own_seat:
                tank.wish = None
        if self.volley and self.phase == "waiting":
            self.volley.forget_others(own_seat)

    def outcome_for(self, seats: Sequence[int]) -> str | None:
        if self.winner is None:
            return self.outcome
        return "win" if any(seat in seats for seat in self.winners) else "loss"

    def step(self, commands: Sequence[Command]) -> Sequence[Event]:
        if commands:
            commands = self._without_wishes(commands)
        match self.phase:
            case "flight":
                self._fly()
            case "aiming" | "charging" | "jump":
                self._control(commands)
            case "aftermath":
                self._settle()
            case "windup":
                self._wind_up()
            case "waiting" if self.volley:
                self.volley.plan(commands)
                self.phase = "waiting" if self.volley.unready else "reveal"
            case "reveal" if self.volley:
                self._reveal(self.volley)
            case "tide":
                self._flood()
        return drain(self.field.events) if self.field.events else ()

    def _without_wishes(self, commands: Sequence[Command]) -> Sequence[Command]:
        for command in commands:
            if command.name == "drop":
                make_wish(self.field, command)
        return [command for command in commands if command.name != "drop"]

    def _begin_turn(self) -> None:
        field, living = self.field, self.field.living()
        self.volley = Volley(field) if self.turns == "volley" else None
        self.turn = Turn(field, living[0] if self.volley else self.order.next_tank())
        """In a volley nobody plays this one. It is what a watcher is shown."""
        self.phase = "waiting" if self.volley else "aiming"
        self.actions = len(living) if self.volley else 1
        """Those that the fires have yet to count."""
        field.work.begin_turn(self.actions)
        self.wind = self._new_wind()
        self.salvo = Salvo(field)
        self.wait = 0
        self.burnt = False
        for tank in living:
            tank.rounds = self.round

    def _new_wind(self) -> Wind:
        return new_wind(self.weather, self.field.edition.strongest_wind)

    def _control(self, commands: Sequence[Command]) -> None:
        turn = self.turn
        turn.step(commands)
        if turn.released:
            self.field.events.append({"kind": "release", "seat": turn.tank.seat, "power": turn.charge})
            self.phase, self.wait = "windup", round(self._pacing.windup * RATE)
            return
        if turn.passed:
            self.field.events.append({"kind": "pass", "seat": turn.tank.seat})
        self.phase = "aftermath" if turn.over else turn.phase

    def _reveal(self, volley: Volley) -> None:
        if volley.reveal():
            return
        if self.field.contested and self._released():
            self.phase, self.wait = "windup", round(self._pacing.windup * RATE)
        else:
            self.phase = "aftermath"

    def _released(self) -> list[Turn]:
        turns = [plan.turn for plan in self.volley.plans.values()] if self.volley else [self.turn]
        return [turn for turn in turns if turn.released and self.field.tanks[turn.tank.seat].alive]

    def _wind_up(self) -> None:
        self.wait -= 1
        if self.wait <= 0:
            for turn in self._released():
                tank = self.field.tanks[turn.tank.seat]
                self.salvo.fire(tank, tank.arc(turn.charge, self.wind))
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
        elif self._burn():
            self.burnt, self.wait = True, round(self._pacing.burn_pause * RATE / (1 + self.actions))
        else:
            self._end_turn()

    def _burn(self) -> bool:
        """Ends actions for the fires until they hurt someone, and says whether they did."""
        while self.actions:
            hurt = self.field.burn()
            self.actions = self.actions - 1 if self.field.contested else 0
            if hurt:
                return True
        return False

    def _flood(self) -> None:
        """Plays a tick between rounds, under rules that have a tide."""

    def _end_turn(self) -> None:
        if not self.field.contested:
            self._end_with_survivors()
        elif self.volley or self.order.round_over:
            self._end_round()
        else:
            self._give_turn()

    def _end_round(self) -> None:
        self.round += 1
        self._open_round()

    def _open_round(self) -> None:
        self.order.open_round()
        grant_wish(self.field)
        self._give_turn()

    def _give_turn(self) -> None:
        self.played += 1
        self._begin_turn()
        if self.volley:
            self.field.events.append({"kind": "volley", "round": self.round})
        else:
            self.field.events.append({"kind": "turn", "seat": self.turn.tank.seat, "round": self.round})

    def _end_with_survivors(self) -> None:
        living = self.field.living()
        self._end("win" if living else "draw", living[0].seat if living else None, self.field.ended_by_shot)

    def _end(self, outcome: str, winner: int | None, by_shot: bool) -> None:
        self.phase, self.outcome, self.winner = "over", outcome, winner
        self.field.events.append({"kind": "over", "winner": winner, "byShot": by_shot})
