"""Plays an AI's turn: it picks a rival, drives, aims, charges and lets go."""

from playbench.bots.crazy_tanks.aiming import best_shot, shot_at_own_feet
from playbench.bots.crazy_tanks.controls import PAUSE, Order, drive_to, jump_to, shoot, take_over
from playbench.bots.crazy_tanks.leading import guess_place
from playbench.bots.crazy_tanks.levels import Level
from playbench.bots.crazy_tanks.mercy import spared
from playbench.bots.crazy_tanks.ranging import RangeEstimate
from playbench.bots.crazy_tanks.route import choose_move
from playbench.bots.crazy_tanks.shell_choice import aim_point, choose_shell, clear_of_friends, needs_sand
from playbench.bots.crazy_tanks.targeting import choose_rival
from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, along, map_distance
from playbench.rules.crazy_tanks.physics.wind import Wind
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.game import Command
from playbench.rules.rng import Rng
from playbench.rules.trig import DEGREE, length

NEAR_MISS = 20.0
"""A rival whose shell fell within so many metres has its range."""
LAST_STAND = 30
"""Armour that one shell could take. With more, it dodges only `CALM` times as often, to keep its own aim."""
CALM = 0.15


class Pilot:
    def __init__(self, level: Level, edition: Edition, rng: Rng) -> None:
        self.interval = 1
        self._level = level
        self._edition = edition
        self._rng = rng
        self._estimates: dict[int, RangeEstimate] = {}
        self._places: dict[int, list[Vector]] = {}
        """Where each rival has stood, volley by volley."""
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
            if self._rival is None:
                self._take_stock(seen)
            self._orders = (moves and self._move(seen)) or self._shoot(seen)
        commands, self.interval = self._orders.pop(0)
        return commands

    def _take_stock(self, seen: Observation) -> None:
        """Learns from where its last shell fell, and notes where the rivals are."""
        if self._last and seen.own.mark:
            ranged, wanted = self._last
            for estimate in self._estimates.values():
                if estimate is not ranged:
                    estimate.learn_from_another()
            ranged.correct(wanted, seen.own.mark, self._edition.motion.hull_radius)
        self._last = None
        for rival in seen.rivals:
            self._estimate(seen.own, rival)
            self._places.setdefault(rival.seat, []).append(rival.position)

    def _move(self, seen: Observation) -> list[Order]:
        rival, blocked = choose_rival(seen, self._estimates, self._level, self._rng)
        self._rival = rival.seat
        stop, jumps = choose_move(seen, self._level, rival, blocked, self._dodges(seen))
        return jump_to(seen, stop) if jumps else drive_to(seen, stop)

    def _dodges(self, seen: Observation) -> bool:
        marks = [rival.mark for rival in seen.rivals if rival.mark]
        ranged = any(map_distance(mark, seen.own.position) < NEAR_MISS for mark in marks)
        odds = self._level.dodging * (1.0 if seen.own.armour <= LAST_STAND else CALM * ranged)
        return seen.view["turns"] == "volley" and self._rng.happens(odds)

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
        ammo, wanted = self._choose_shot(seen, rival, length(estimate.doubt, 2 * level.release_error), wind)
        self._last = (estimate, wanted)
        x, _, z = along(wanted, estimate.error, 1.0)
        shot = best_shot(seen, seen.terrain.surface(x, z), wind)
        shot = shot._replace(bearing=shot.bearing + self._slip(level.bearing_error))
        return shoot(seen, ammo, rival.seat, shot, self._slip(level.release_error))

    def _choose_shot(self, seen: Observation, rival: Tank, miss: float, wind: Wind) -> tuple[int, Vector]:
        """The shell, and where it would like it to fall."""
        tank, level = seen.own, self._level
        if seen.view["turns"] == "volley":
            rival.position, spread = guess_place(seen, rival, self._places[rival.seat], self._rng)
            miss = length(miss, spread)
        blast = best_shot(seen, rival.position, wind).stop
        ammo = 0 if level.merciful else choose_shell(seen, rival, miss, blast, level.noise, self._rng)
        shell = self._edition.ammunition[ammo]
        stray = miss + level.bearing_error * DEGREE * map_distance(tank.position, rival.position)
        wanted = clear_of_friends(seen, shell, aim_point(shell, tank, rival), stray)
        return ammo, spared(seen, rival, wanted) if level.merciful else wanted

    def _slip(self, most: float) -> float:
        return self._rng.between(-most, most)
