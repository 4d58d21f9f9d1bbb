"""A match: whose turn it is, and the order in which a turn unfolds."""

from collections.abc import Iterator, Sequence
from itertools import chain
from zlib import crc32

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.ai.levels import LEVELS
from playbench.rules.crazy_tanks.ai.pilot import Pilot
from playbench.rules.crazy_tanks.ammunition import AMMUNITION
from playbench.rules.crazy_tanks.ballistics import RATE
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.frame import Reporter
from playbench.rules.crazy_tanks.salvo import Salvo
from playbench.rules.crazy_tanks.tank import HUMAN, Tank
from playbench.rules.crazy_tanks.turn import Turn
from playbench.rules.crazy_tanks.wind import new_wind
from playbench.rules.digest import digest
from playbench.rules.game import Command, Frame

WINDUP = 0.8
BEAT, BEAT_PER_METRE = 0.7, 0.06
"""Seconds for which the last burst is left to be seen: longer for one of wider reach."""
BURN_BEAT = 0.8


class Match:
    rate = RATE

    def __init__(self, field: Battlefield, chance: Chance) -> None:
        self.field = field
        self.round = 1
        self.winner: int | None = None
        self.outcome: str | None = None
        self._weather = chance.fork()
        self._pilots = {
            tank.seat: Pilot(field, tank, LEVELS[tank.player], chance.fork())
            for tank in field.tanks
            if tank.player != HUMAN
        }
        self._reporter = Reporter()
        self._begin_turn(field.tanks[0])

    def step(self, commands: Sequence[Command]) -> None:
        if self._shot:
            self.phase = next(self._shot, None) or self._end_turn()
        elif not self.outcome:
            self._control(commands if self._orders is None else next(self._orders))

    def frame(self) -> Frame:
        return self._reporter.frame(self)

    def digest(self) -> str:
        field, turn = self.field, self.turn
        return digest(
            chain(
                (
                    self.round,
                    turn.tank.seat,
                    turn.movement,
                    turn.charge,
                    *self.wind,
                    crc32(field.terrain.heights),
                ),
                *(
                    (
                        *tank.position,
                        tank.heading,
                        tank.bearing,
                        tank.elevation,
                        tank.power,
                        tank.armour,
                        tank.ammo,
                    )
                    for tank in field.tanks
                ),
                *([left or 0 for left in tank.stock] for tank in field.tanks),
                *(shell.position for shell in self.salvo.shells),
                *((*fire.position, fire.actions) for fire in field.fires.burning),
                *(prop.position for prop in field.scenery.props),
            )
        )

    def _begin_turn(self, tank: Tank) -> None:
        self.phase = "aiming"
        self.wind = new_wind(self._weather)
        self.turn = Turn(self.field, tank)
        self.salvo = Salvo(self.field, tank)
        self._shot: Iterator[str] | None = None
        pilot = self._pilots.get(tank.seat)
        self._orders = pilot.play(self.turn, self.wind) if pilot else None
        self.field.events.append({"kind": "turn", "seat": tank.seat, "round": self.round})

    def _control(self, commands: Sequence[Command]) -> None:
        turn = self.turn
        for command in commands:
            turn.obey(command)
        if turn.released:
            self.field.events.append({"kind": "release", "seat": turn.tank.seat, "power": turn.charge})
            self.phase, self._shot = "windup", self._play_shot()
        else:
            turn.step()
            self.phase = "charging" if turn.charging else "aiming"

    def _play_shot(self) -> Iterator[str]:
        """From the release to the end of the turn. Each tick yields its phase."""
        tank, salvo = self.turn.tank, self.salvo
        yield from ["windup"] * (round(WINDUP * RATE) - 1)
        burst = AMMUNITION[tank.ammo]
        tank.spend_shell()
        salvo.launch(burst, tank.arc(self.turn.charge, self.wind))
        self.field.tell("launch", tank, ammo=burst.id, position=tank.muzzle, direction=tank.aim)
        while salvo.shells:
            yield "flight"
            salvo.step()
        beat = round((BEAT + BEAT_PER_METRE * salvo.widest) * RATE)
        while beat > 0 or salvo.tumbles:
            yield "aftermath"
            salvo.step()
            beat = max(beat - 1, RATE // 2 if salvo.tumbles else 0)
        if self.field.burn():
            yield from ["aftermath"] * round(BURN_BEAT * RATE)

    def _end_turn(self) -> str:
        living, seat = self.field.living(), self.turn.tank.seat
        if len(living) > 1:
            tank = next((tank for tank in living if tank.seat > seat), living[0])
            self.round += tank.seat <= seat
            self._begin_turn(tank)
            return "aiming"
        self._shot = None
        self.winner = living[0].seat if living else None
        self.outcome = "draw" if not living else "win" if living[0].player == HUMAN else "loss"
        self.field.events.append({"kind": "over", "winner": self.winner})
        return "over"
