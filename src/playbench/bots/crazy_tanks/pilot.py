"""Plays an AI's turn: it picks a rival, drives, aims, charges and lets go."""

from playbench.bots.crazy_tanks.armoury import aim_point, choose_shell, needs_sand
from playbench.bots.crazy_tanks.controls import PAUSE, Order, drive_to, jump_to, shoot, take_over
from playbench.bots.crazy_tanks.gunnery import best_shot, shot_at_own_feet
from playbench.bots.crazy_tanks.judgement import Judgement
from playbench.bots.crazy_tanks.levels import Level
from playbench.bots.crazy_tanks.route import choose_move
from playbench.rules.crazy_tanks.edition import Edition
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.sight import Sight
from playbench.rules.crazy_tanks.space import Vector, along, span
from playbench.rules.crazy_tanks.tank import Tank
from playbench.rules.crazy_tanks.wind import Wind
from playbench.rules.game import Command
from playbench.rules.rng import Rng
from playbench.rules.trig import length

ABOVE_THE_TIDE = 2.0
"""How much a rival appeals for each metre by which it would outlast the gunner as the sea rises."""


class Pilot:
    def __init__(self, level: Level, edition: Edition, chance: Rng) -> None:
        self.interval = 1
        self._level = level
        self._edition = edition
        self._chance = chance
        self._judgements: dict[int, Judgement] = {}
        self._last: tuple[Judgement, Vector] | None = None
        self._round = self._jumps = 0
        self._rival: int | None = None
        self._orders: list[Order] = []

    def decide(self, view: View) -> list[Command]:
        if view["round"] != self._round:
            self._orders = [Order([], PAUSE)] if self._round else take_over()
            self._round, self._rival = view["round"], None
        elif not self._orders:
            sight = Sight(view)
            # A jump that it has just collected is a reason to think again.
            moves = self._rival is None or sight.own.jumps > self._jumps
            self._jumps = sight.own.jumps
            self._orders = (moves and self._move(sight)) or self._shoot(sight)
        commands, self.interval = self._orders.pop(0)
        return commands

    def _move(self, sight: Sight) -> list[Order]:
        if self._last and sight.own.mark:
            self._last[0].correct(self._last[1], sight.own.mark)
        rival, blocked = self._choose_rival(sight)
        self._rival = rival.seat
        self._last = None
        stop, jumps = choose_move(sight, self._edition, self._level, blocked)
        return jump_to(sight.own, stop) if jumps else drive_to(sight.own, stop)

    def _choose_rival(self, sight: Sight) -> tuple[Tank, bool]:
        """Likes one that is ranged, leading, nearly beaten or hostile, and says if the way is blocked."""
        tank = sight.own
        options = []
        for rival in sight.rivals:
            blocked = bool(best_shot(sight, rival.position, sight.wind).shortfall)
            appeal = (
                self._chance.between(0, 2 * self._level.whim)
                - 0.5 * self._judge(tank, rival).doubt
                - 40 * blocked
                - max(0.0, 25 - span(tank.position, rival.position))
                + 0.25 * rival.armour
                + ABOVE_THE_TIDE * (sight.view["sea"] > 0) * max(0.0, rival.position[1] - tank.position[1])
                + 22 * (rival.armour <= 20 and not rival.shield)
                + 3 * bool(rival.mark and span(rival.mark, tank.position) < 20)
            )
            options.append((appeal, rival, blocked))
        return max(options, key=lambda option: option[0])[1:]

    def _judge(self, tank: Tank, rival: Tank) -> Judgement:
        if rival.seat not in self._judgements:
            self._judgements[rival.seat] = Judgement(self._level, self._chance, tank.position, rival.position)
        self._judgements[rival.seat].allow_for_moves(tank.position, rival.position)
        return self._judgements[rival.seat]

    def _shoot(self, sight: Sight) -> list[Order]:
        tank, rival, level = sight.own, sight.tanks[self._rival or 0], self._level
        if needs_sand(sight, self._edition, rival):
            return shoot(tank, len(tank.stock) - 1, tank.target, shot_at_own_feet(sight), 0.0)
        judgement = self._judge(tank, rival)
        felt = 1 + self._slip(level.wind_error)
        wind = Wind(*(part * felt for part in sight.wind))
        miss = length(judgement.doubt, 2 * level.release_error)
        room = span(tank.position, rival.position) - best_shot(sight, rival.position, wind).shortfall
        ammo = choose_shell(sight, self._edition, rival, miss, room, level.whim, self._chance)
        wanted = aim_point(self._edition.ammunition[ammo], tank, rival)
        self._last = (judgement, wanted)
        x, _, z = along(wanted, judgement.error, 1.0)
        shot = best_shot(sight, sight.terrain.surface(x, z), wind)
        shot = shot._replace(bearing=shot.bearing + self._slip(level.bearing_error))
        return shoot(tank, ammo, rival.seat, shot, self._slip(level.release_error))

    def _slip(self, most: float) -> float:
        return self._chance.between(-most, most)
