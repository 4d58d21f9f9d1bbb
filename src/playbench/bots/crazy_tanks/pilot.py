"""Plays an AI's turn: it picks a rival, drives, aims, charges and lets go."""

from playbench.bots.crazy_tanks.aiming import best_shot, shot_at_own_feet
from playbench.bots.crazy_tanks.controls import PAUSE, Order, drive_to, jump_to, shoot, take_over
from playbench.bots.crazy_tanks.levels import Level
from playbench.bots.crazy_tanks.ranging import RangeEstimate
from playbench.bots.crazy_tanks.route import choose_move
from playbench.bots.crazy_tanks.shell_choice import aim_point, choose_shell, needs_sand
from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, along, map_distance
from playbench.rules.crazy_tanks.physics.wind import Wind
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.game import Command
from playbench.rules.rng import Rng
from playbench.rules.trig import length

ABOVE_THE_TIDE = 2.0
"""How much a rival appeals for each metre by which it would outlast the gunner as the sea rises."""


class Pilot:
    def __init__(self, level: Level, edition: Edition, rng: Rng) -> None:
        self.interval = 1
        self._level = level
        self._edition = edition
        self._rng = rng
        self._estimates: dict[int, RangeEstimate] = {}
        self._last: tuple[RangeEstimate, Vector] | None = None
        self._played = -1
        self._jumps = 0
        self._rival: int | None = None
        self._orders: list[Order] = []

    def decide(self, view: View) -> list[Command]:
        if view["played"] != self._played:
            self._orders = [Order([], PAUSE)] if self._played >= 0 else take_over()
            self._played, self._rival = view["played"], None
        elif not self._orders:
            seen = Observation(view, self._edition)
            # A jump that it has just collected is a reason to think again.
            moves = self._rival is None or seen.own.jumps > self._jumps
            self._jumps = seen.own.jumps
            self._orders = (moves and self._move(seen)) or self._shoot(seen)
        commands, self.interval = self._orders.pop(0)
        return commands

    def _move(self, seen: Observation) -> list[Order]:
        if self._last and seen.own.mark:
            self._last[0].correct(self._last[1], seen.own.mark, self._edition.motion.hull_radius)
        rival, blocked = self._choose_rival(seen)
        self._rival = rival.seat
        self._last = None
        stop, jumps = choose_move(seen, self._level, blocked)
        return jump_to(seen, stop) if jumps else drive_to(seen, stop)

    def _choose_rival(self, seen: Observation) -> tuple[Tank, bool]:
        """Likes one that is ranged, leading, nearly beaten or hostile, and says if the way is blocked."""
        tank = seen.own
        options = []
        for rival in seen.rivals:
            blocked = bool(best_shot(seen, rival.position, seen.wind).shortfall)
            appeal = (
                self._rng.between(0, 2 * self._level.noise)
                - 0.5 * self._estimate(tank, rival).doubt
                - 40 * blocked
                - max(0.0, 25 - map_distance(tank.position, rival.position))
                + 0.25 * rival.armour
                + ABOVE_THE_TIDE * (seen.view["sea"] > 0) * max(0.0, rival.position[1] - tank.position[1])
                + 22 * (rival.armour <= 20 and not rival.shield)
                + 3 * bool(rival.mark and map_distance(rival.mark, tank.position) < 20)
            )
            options.append((appeal, rival, blocked))
        return max(options, key=lambda option: option[0])[1:]

    def _estimate(self, tank: Tank, rival: Tank) -> RangeEstimate:
        if rival.seat not in self._estimates:
            self._estimates[rival.seat] = RangeEstimate(self._level, self._rng, tank.position, rival.position)
        self._estimates[rival.seat].allow_for_moves(tank.position, rival.position)
        return self._estimates[rival.seat]

    def _shoot(self, seen: Observation) -> list[Order]:
        tank, rival, level = seen.own, seen.tanks[self._rival or 0], self._level
        if needs_sand(seen, rival):
            return shoot(
                seen,
                self._edition.ammo_index(self._edition.sand.name),
                tank.target,
                shot_at_own_feet(seen),
                0.0,
            )
        estimate = self._estimate(tank, rival)
        felt = 1 + self._slip(level.wind_error)
        wind = Wind(*(part * felt for part in seen.wind))
        miss = length(estimate.doubt, 2 * level.release_error)
        room = map_distance(tank.position, rival.position) - best_shot(seen, rival.position, wind).shortfall
        ammo = choose_shell(seen, rival, miss, room, level.noise, self._rng)
        wanted = aim_point(self._edition.ammunition[ammo], tank, rival)
        self._last = (estimate, wanted)
        x, _, z = along(wanted, estimate.error, 1.0)
        shot = best_shot(seen, seen.terrain.surface(x, z), wind)
        shot = shot._replace(bearing=shot.bearing + self._slip(level.bearing_error))
        return shoot(seen, ammo, rival.seat, shot, self._slip(level.release_error))

    def _slip(self, most: float) -> float:
        return self._rng.between(-most, most)
