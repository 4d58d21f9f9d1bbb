"""Players that sit out the fight in one way or another, and then hand their tank to a gunner."""

from collections.abc import Callable, Iterable

from playbench.bots.crazy_tanks.aiming import Shot, shot_at_own_feet
from playbench.bots.crazy_tanks.controls import Order, drive_to, shoot, take_over
from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.editions import Edition
from playbench.rules.crazy_tanks.geometry import Vector, along, bearing_of, map_distance, offset, unit
from playbench.rules.crazy_tanks.protocol import View
from playbench.rules.crazy_tanks.views.observation import Observation, point_of
from playbench.rules.game import Command, Player, PlayerMaker
from playbench.rules.rng import Rng

Liking = Callable[[Observation, Vector], float]
"""How much it would like to drive there."""
Finish = Callable[[Observation], list[Order]]


def staying(seen: Observation, stop: Vector) -> float:
    return -map_distance(seen.own.position, stop)


def roaming(seen: Observation, stop: Vector) -> float:
    return min(12.0, map_distance(seen.own.position, stop)) + min(0.0, stop[1] - seen.view["next_sea"] - 10)


def shuttling(seen: Observation, stop: Vector) -> float:
    return stop[0] if seen.view["round"] % 2 else -stop[0]


def running(seen: Observation, stop: Vector) -> float:
    return min(map_distance(stop, rival.position) for rival in seen.rivals) + 3 * min(0.0, stop[1] - 6)


def hiding(seen: Observation, stop: Vector) -> float:
    """Behind the steepest ground, as its rivals see it."""

    def cover(rival: Vector) -> float:
        way = unit(offset(stop, rival))
        heights = ((out, along(stop, way, out)) for out in (8, 14, 22, 34))
        return max((seen.terrain.height(x, z) - stop[1]) / out for out, (x, _, z) in heights)

    return 30 * min(cover(rival.position) for rival in seen.rivals) + min(0.0, stop[1] - 4)


def climbing(_: Observation, stop: Vector) -> float:
    return 3 * stop[1]


def healing(seen: Observation, stop: Vector) -> float:
    crates = [map_distance(stop, point_of(crate)) for crate in seen.view["crates"]]
    return -min(crates) if seen.own.armour <= 80 and min(crates, default=99) < 40 else roaming(seen, stop)


def passing(_: Observation) -> list[Order]:
    return [Order([Command("pass")], 1)]


def shooting_at_sea(seen: Observation) -> list[Order]:
    x, _, z = here = seen.own.position
    return shoot(seen, 0, seen.own.target, Shot(bearing_of(x, z), 45.0, 70.0, 0.0, here), 0.0)


def wasting_shells(seen: Observation) -> list[Order]:
    """So as to look harmless."""
    x, _, z = here = seen.own.position
    ammo = max(index for index, left in enumerate(seen.own.stock[:6]) if left != 0)
    return shoot(seen, ammo, seen.own.target, Shot(bearing_of(x, z), 45.0, 70.0, 0.0, here), 0.0)


def playing_hurt(seen: Observation) -> list[Order]:
    """It shells itself whenever it would otherwise be the strongest."""
    if seen.own.armour < max(40, *(rival.armour for rival in seen.rivals)):
        return passing(seen)
    return shoot(seen, 0, seen.own.target, shot_at_own_feet(seen), 0.0)


WAYS: dict[str, tuple[Liking, Finish]] = {
    "passing": (staying, passing),
    "roaming": (roaming, passing),
    "shuttling": (shuttling, passing),
    "running": (running, passing),
    "hiding": (hiding, passing),
    "climbing": (climbing, passing),
    "healing": (healing, passing),
    "bluffing": (roaming, shooting_at_sea),
    "disarming": (roaming, wasting_shells),
    "shamming": (roaming, playing_hurt),
}


class Waiter:
    """It waits until only one rival is left. It always drives out of a fire."""

    def __init__(self, way: str, gunner: PlayerMaker, edition: Edition, rng: Rng) -> None:
        self.interval = 1
        self._liking, self._finish = WAYS[way]
        self._gunner: Player = gunner(edition, rng)
        self._edition, self._rng = edition, rng.stream("waiting")
        self._played = -1
        self._orders: list[Order] = []

    def decide(self, view: View) -> Iterable[Command]:
        if sum(tank["alive"] for tank in view["tanks"]) <= 2:
            commands = self._gunner.decide(view)
            self.interval = self._gunner.interval
            return commands
        if view["played"] != self._played:
            self._played, self._orders = view["played"], take_over()
            self._orders += self._drive(Observation(view, self._edition))
        elif not self._orders:
            self._orders = self._finish(Observation(view, self._edition))
        commands, self.interval = self._orders.pop(0)
        return commands

    def _drive(self, seen: Observation) -> list[Order]:
        driver = Driver(seen.own, self._edition.motion, seen.terrain, seen.obstacles)
        ways = (driver.stops_along(bearing, seen.view["movement"]) for bearing in range(0, 360, 30))
        stops = [seen.own.position, *(stop for way in ways for stop in [*way][::-4])]

        def worth(stop: Vector) -> float:
            burns = any(map_distance(stop, point_of(fire)) < fire["radius"] for fire in seen.view["fires"])
            return self._liking(seen, stop) + self._rng.fraction() - 100 * burns

        return drive_to(seen, max(stops, key=worth))


def waiter(way: str, gunner: PlayerMaker) -> PlayerMaker:
    return lambda edition, rng: Waiter(way, gunner, edition, rng)
