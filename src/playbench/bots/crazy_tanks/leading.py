"""In a volley a rival moves before the shells fly, so the AI guesses where to from what it did before."""

from typing import NamedTuple

from playbench.bots.crazy_tanks.ranging import A_DRIVE
from playbench.bots.crazy_tanks.route import BEARINGS
from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector, along, bearing_to, map_distance, offset
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.rng import Rng

MEMORY = 3
"""The rounds over which a habit is judged."""
PREDICTABLE = 10.0
"""Metres. A habit that has been further out than this on average is none."""
COVER = 16.0
"""About how far from its blast a shell still does harm."""


class Guess(NamedTuple):
    place: Vector
    spread: float
    """By how many metres it expects to be wrong."""


def guess_place(seen: Observation, rival: Tank, past: list[Vector], rng: Rng) -> Guess:
    """`past` has its place at the start of each round, this one included."""
    here = rival.position
    recent = range(max(1, len(past) - MEMORY), len(past))
    errors = [0.0, 0.0, 0.0]
    for now in recent:
        for lag in range(len(errors)):
            errors[lag] += map_distance(_by_habit(past[:now], lag), past[now]) / len(recent)
    if errors[0] < A_DRIVE or len(past) < MEMORY:
        return Guess(here, 0.0)
    driver = Driver(rival, seen.edition.motion, seen.terrain, ())
    if min(errors) < PREDICTABLE:
        wanted = _by_habit(past, errors.index(min(errors)))
        way = driver.stops_along(bearing_to(here, wanted), map_distance(here, wanted))
        return Guess([here, *way][-1], min(errors) / 2)
    stops = [[here, *driver.stops_along(bearing, errors[0])][-1] for bearing in BEARINGS]
    return Guess(max(stops, key=lambda stop: _covered(stop, stops) + rng.between(0, 0.5)), errors[0] / 2)


def _by_habit(past: list[Vector], lag: int) -> Vector:
    """If it repeats its move of so many rounds ago. With a lag of 0 it stays where it is."""
    if not 0 < lag < len(past):
        return past[-1]
    return along(past[-1], offset(past[-lag - 1], past[-lag]), 1.0)


def _covered(centre: Vector, stops: list[Vector]) -> float:
    share = 0.0
    for stop in stops:
        share += max(0.0, 1 - map_distance(centre, stop) / COVER)
    return share
