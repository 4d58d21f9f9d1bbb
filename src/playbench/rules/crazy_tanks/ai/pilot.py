"""Plays an AI's turn with a player's commands: it drives, aims, charges and lets go."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks.ai.armoury import aim_point, choose_shell
from playbench.rules.crazy_tanks.ai.gunnery import Shot, best_shot
from playbench.rules.crazy_tanks.ai.judgement import Judgement
from playbench.rules.crazy_tanks.ai.levels import Level
from playbench.rules.crazy_tanks.ai.route import choose_stop
from playbench.rules.crazy_tanks.ammunition import AMMUNITION
from playbench.rules.crazy_tanks.ballistics import MAX_POWER, RATE, STEP
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.driving import DRIVE_SPEED
from playbench.rules.crazy_tanks.space import Vector, along, offset, span, swing
from playbench.rules.crazy_tanks.tank import Tank
from playbench.rules.crazy_tanks.turn import CHARGE_RATE, Turn
from playbench.rules.crazy_tanks.wind import Wind
from playbench.rules.game import Command
from playbench.rules.trig import clamp, length

Orders: TypeAlias = Iterator[Sequence[Command]]
"""The commands for each tick in turn."""

PAUSE = round(0.35 * RATE)
SLEW = 150.0
"""Degrees a second."""
QUICKEST_AIM = round(0.4 * RATE)


class Pilot:
    def __init__(self, field: Battlefield, tank: Tank, level: Level, chance: Chance) -> None:
        self._field = field
        self._tank = tank
        self._level = level
        self._chance = chance
        self._judgements: dict[int, Judgement] = {}
        self._last: tuple[Judgement, Vector] | None = None

    def play(self, turn: Turn, wind: Wind) -> Orders:
        field, tank, level = self._field, self._tank, self._level
        if self._last and tank.mark:
            self._last[0].correct(self._last[1], tank.mark)
        yield from [()] * PAUSE
        rival, blocked = self._choose_rival(wind)
        yield from self._drive_to(choose_stop(field, tank, level, blocked), turn)
        ammo, shot = self._plan(rival, wind)
        # Choosing a rival snaps the turret round, so the same tick puts it back to be turned in view.
        yield [Command("ammo", ammo), Command("target", rival.seat), Command("bearing", tank.bearing)]
        yield from self._lay_gun(shot)
        power = clamp(shot.power + self._slip(level.release_error), 0.0, MAX_POWER)
        yield [Command("charge")]
        yield from [()] * (round(power / CHARGE_RATE * RATE) - 1)
        yield [Command("fire")]

    def _choose_rival(self, wind: Wind) -> tuple[Tank, bool]:
        """Likes one that is ranged, leading, nearly beaten or hostile. Also says if the way is blocked."""
        tank = self._tank
        options = []
        for rival in self._field.living():
            if rival is not tank:
                blocked = bool(best_shot(self._field, tank, rival.position, wind).shortfall)
                gap = span(tank.position, rival.position)
                appeal = (
                    self._chance.between(0, 2 * self._level.whim)
                    - 0.5 * self._judge(rival).doubt
                    - 40 * blocked
                    - max(0.0, 25 - gap)
                    + 0.25 * rival.armour
                    + 22 * (rival.armour <= 20)
                    + 3 * (rival.seat == tank.attacker)
                )
                options.append((appeal, rival, blocked))
        return max(options, key=lambda option: option[0])[1:]

    def _judge(self, rival: Tank) -> Judgement:
        own = self._tank.position
        if rival.seat not in self._judgements:
            self._judgements[rival.seat] = Judgement(self._level, self._chance, own, rival.position)
        self._judgements[rival.seat].allow_for_moves(own, rival.position)
        return self._judgements[rival.seat]

    def _plan(self, rival: Tank, wind: Wind) -> tuple[int, Shot]:
        field, tank, level = self._field, self._tank, self._level
        judgement = self._judge(rival)
        felt = 1 + self._slip(level.wind_error)
        wind = Wind(wind.x * felt, wind.z * felt, wind.speed * felt)
        miss = length(judgement.doubt, 2 * level.release_error)
        room = span(tank.position, rival.position) - best_shot(field, tank, rival.position, wind).shortfall
        ammo = choose_shell(field, tank, rival, miss, room, level.whim, self._chance)
        wanted = aim_point(AMMUNITION[ammo], tank, rival)
        self._last = (judgement, wanted)
        x, _, z = along(wanted, judgement.error, 1.0)
        shot = best_shot(field, tank, (x, max(0.0, field.terrain.height(x, z)), z), wind)
        return ammo, shot._replace(bearing=shot.bearing + self._slip(level.bearing_error))

    def _drive_to(self, stop: Vector, turn: Turn) -> Orders:
        tank = self._tank
        x, _, z = offset(tank.position, stop)
        metres = length(x, z)
        if metres:
            yield [Command("drive", x / metres, z / metres)]
            yield from [()] * round(min(metres, turn.movement) / (DRIVE_SPEED * STEP))
            yield [Command("drive")]

    def _lay_gun(self, shot: Shot) -> Orders:
        """Eases all three sliders to the shot."""
        bearing, elevation, power = self._tank.bearing, self._tank.elevation, self._tank.power
        turn = swing(bearing, shot.bearing)
        ticks = max(QUICKEST_AIM, round(abs(turn) / SLEW * RATE))
        for tick in range(1, ticks + 1):
            share = tick / ticks
            share *= share * (3 - 2 * share)
            yield [
                Command("bearing", bearing + turn * share),
                Command("elevation", elevation + (shot.elevation - elevation) * share),
                Command("power", power + (shot.power - power) * share),
            ]

    def _slip(self, most: float) -> float:
        return self._chance.between(-most, most)
