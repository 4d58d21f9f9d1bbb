"""Shots that are found in CPython, so that the tests follow the islands wherever their shapes go."""

from functools import cache

from playbench.bots.crazy_tanks.aiming import best_shot
from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.game import Command
from tests.rules.crazy_tanks.firing_range import island, release_at

FEEBLE = 18


def shoot_at_the_rival(match):
    """Fires a marksman's shot from the first seat, and gives it as the sliders can set it."""
    shot = best_shot(Observation(match.play.view(0), NEWEST), match.field.tanks[1].position, match.wind)
    angles = {"bearing": round(shot.bearing % 360 * 2) / 2, "elevation": round(shot.elevation * 2) / 2}
    power = round(shot.power / NEWEST.controls.charge_rate * RATE) * NEWEST.controls.charge_rate / RATE
    match.step([*(Command(*angle) for angle in angles.items()), Command("charge")])
    for _ in range(round(power / NEWEST.controls.charge_rate * RATE) - 1):
        match.step([])
    match.step([Command("fire")])
    return angles, power


@cache
def won_duel(rival):
    """A seed on which a marksman wins with its own last shell, the shots, and the match.

    A human rival only ever fires feebly.
    """
    for seed in range(1, 30):
        match, shots = island(seed, "human", rival), []
        while not match.outcome:
            if match.phase == "aiming" and match.turn.tank.seat == 0:
                shots.append(shoot_at_the_rival(match))
            elif match.phase == "aiming" and rival == "human":
                release_at(match, FEEBLE)
            match.step([])
        if match.winner == 0 == match.turn.tank.seat and 2 < len(shots) < 7:
            return seed, shots, match
    raise LookupError("No marksman wins.")
