from functools import cache
from math import atan2, hypot, tau
from statistics import mean

import pytest
from pytest import approx

from playbench.rules.rng import Rng
from tests.rules.loaded_dice import Always
from tests.rules.odd_arms.scenes import (
    BEAR,
    CHOMPER,
    RABBIT,
    TICK,
    gaps,
    play,
    post,
    rows,
    scene,
    state,
    times,
)


@cache
def arrivals(seed=1, x=0, z=0):
    """(seconds, enemy) for the trickle, and {seconds: enemies} for the rings. The cap is never reached."""
    run = scene(spawns=True, rng=Rng(seed))
    run.hero.x, run.hero.z = x, z
    trickle, rings = [], {}
    for tick in range(1, 180 * 60 + 1):
        run.spawner.update(tick)
        for enemy in run.horde.enemies:
            if tick % (22 * 60) == 0 and hypot(enemy.x, enemy.z) == approx(13):
                rings.setdefault(tick / 60, []).append(enemy)
            else:
                trickle.append((tick / 60, enemy))
        run.horde.enemies.clear()
    return trickle, rings


def spacing(ring):
    angles = sorted(atan2(enemy.x, enemy.z) for enemy in ring)
    return gaps([*angles, angles[0] + tau])


def test_the_mat_starts_empty():
    assert rows(scene(spawns=True), "enemies") == []


def test_the_trickle_quickens():
    due = 0
    for seconds, _ in arrivals()[0]:
        assert seconds == approx(due, abs=TICK * 1.01)
        due += max(0.18, 0.52 - 0.0016 * seconds)
    assert due > 180


@pytest.mark.parametrize(("fraction", "opening", "later"), [(0.0, 8, 12), (0.999999, 11, 16)])
def test_enemies_appear_closer_in_the_first_second(fraction, opening, later):
    run = scene(spawns=True, rng=Always(fraction))
    run.hero.x = 3
    for tick in range(1, 100):
        run.spawner.update(tick)
    distances = [hypot(enemy.x - 3, enemy.z) for enemy in run.horde.enemies]
    assert distances == approx([opening, opening, later, later], abs=1e-4)


def test_enemies_toughen_with_time():
    base = {CHOMPER: 30, RABBIT: 23, BEAR: 130}
    for seconds, enemy in arrivals()[0]:
        assert enemy.hp == approx(base[enemy.type.name] * (1 + seconds / 260) * 1.3)


def test_bears_come_after_a_minute_and_chompers_are_the_common_kind():
    trickle = [arrival for seed in range(24) for arrival in arrivals(seed)[0]]
    assert 60 < min(seconds for seconds, enemy in trickle if enemy.type.name == BEAR) < 61
    late = [enemy.type.name for seconds, enemy in trickle if seconds > 60]
    assert mean(kind == BEAR for kind in late) == approx(0.17, abs=0.01)
    assert late.count(CHOMPER) > 1.3 * late.count(RABBIT)


def test_every_22_seconds_a_fuller_ring_closes_in():
    rings = arrivals()[1]
    assert list(rings) == [22, 44, 66, 88, 110, 132, 154, 176]
    assert min(gaps([len(ring) for ring in rings.values()])) > 0
    for ring in rings.values():
        assert spacing(ring) == approx([tau / len(ring)] * len(ring))


def test_the_wave_counts_surges():
    run = scene(spawns=True)
    run.hero.safe_for = 9999
    play(run, 22 - TICK)
    assert state(run)["wave"] == 1
    assert times("surge", play(run, TICK)) == [22]
    assert state(run)["wave"] == 2


def test_at_the_cap_a_ring_thins_evenly_and_the_trickle_stops():
    run = scene(spawns=True)
    for _ in range(169):
        post(run, 20, 20)
    for tick in range(22 * 60, 23 * 60):
        run.spawner.update(tick)
    assert len(run.horde.enemies) == 180
    assert spacing(run.horde.enemies[170:]) == approx([tau / 10] * 10)


@pytest.mark.parametrize(("x", "z"), [(23, 23), (-23, 23), (0, -23), (19, -20)])
def test_by_a_wall_enemies_appear_on_the_mat_and_clear_of_the_hero(x, z):
    enemies = [enemy for _, enemy in arrivals(1, x, z)[0]]
    assert max(max(abs(enemy.x), abs(enemy.z)) for enemy in enemies) == 24.5
    assert min(hypot(enemy.x - x, enemy.z - z) for enemy in enemies) >= 7


@pytest.mark.parametrize(("x", "z", "within"), [(0, 0, 0.7), (-21, 0, 0.9)])
def test_most_of_the_trickle_appears_in_a_moving_heros_path(x, z, within):
    run = scene(spawns=True)
    run.hero.x, run.hero.z = x, z
    run.hero.steer(0, 1)
    for tick in range(60, 120 * 60):
        if tick % (22 * 60):
            run.spawner.update(tick)
        run.horde.enemies.clear()
    spots = [(enemy.x - x, enemy.z - z) for enemy in run.horde.arrivals]
    ahead = [hypot(*spot) for spot in spots if abs(atan2(*spot)) <= within]
    assert 0.75 < len(ahead) / len(spots) < 0.92
    assert mean(12 <= distance <= 16 for distance in ahead) > 0.9
