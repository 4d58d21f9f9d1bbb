from math import hypot

import pytest
from pytest import approx

from tests.rules.odd_arms.scenes import (
    BEAR,
    CHOMPER,
    NOVA,
    TICK,
    kill,
    of,
    play,
    post,
    rows,
    scene,
    state,
    times,
)


def charged():
    run = scene()
    kill(run, 50)
    return run


def test_a_kill_gives_two_energy_up_to_a_hundred():
    run = scene()
    kill(run, 7)
    assert (state(run)["kills"], state(run)["energy"]) == (7, 14)
    kill(run, 60)
    assert (state(run)["kills"], state(run)["energy"]) == (67, 100)


def test_a_hit_resets_the_streak_but_not_the_best():
    run = scene()
    kill(run, 24)
    run.horde.add(CHOMPER, 1, 0, 0)
    events = play(run, TICK) + kill(run, 2)
    assert (state(run)["streak"], state(run)["bestStreak"]) == (2, 24)
    assert of("frenzy", events) == []


def test_a_streak_of_25_starts_five_seconds_of_frenzy():
    run = scene()
    assert not of("frenzy", kill(run, 24))
    assert of("frenzy", kill(run, 1))
    play(run, 5 - TICK)
    assert state(run)["frenzy"]
    play(run, TICK)
    assert not state(run)["frenzy"]


@pytest.mark.parametrize(("after", "again"), [(13 - TICK, False), (13, True)])
def test_frenzies_are_13_seconds_apart_at_least(after, again):
    run = scene()
    kill(run, 25)
    play(run, after - TICK)
    assert bool(of("frenzy", kill(run, 25))) == again


def test_the_nova_needs_full_energy_and_spends_it():
    run = scene()
    kill(run, 49)
    assert times("nova", play(run, TICK, NOVA)) == []
    kill(run, 1)
    assert len(times("nova", play(run, TICK, NOVA, NOVA))) == 1
    assert state(run)["energy"] == 0


def test_the_nova_hits_for_200_within_11():
    run = charged()
    inside = post(run, 0, 11.65)
    post(run, 0, -11.75)
    hits = of("hit", play(run, 1, NOVA))
    assert [(hit["id"], hit["damage"]) for hit in hits] == [(inside.serial, 200)]


def test_the_novas_own_kills_give_energy():
    run = charged()
    for x in (3, 6, 9):
        post(run, x, 0, hp=200)
    play(run, TICK, NOVA)
    assert state(run)["energy"] == 6


def test_the_nova_throws_even_a_bear_well_back():
    run = charged()
    bear = run.horde.add(BEAR, 3, 4, 120)
    play(run, 0.4, NOVA)
    assert hypot(bear.x, bear.z) > 8.5
    assert bear.x / bear.z == approx(3 / 4)


def test_the_nova_pulls_in_every_crystal_including_those_it_makes():
    run = charged()
    post(run, 9, 0, hp=1)
    assert sum(pickup["xp"] for pickup in of("pickup", play(run, 2, NOVA))) == 51
    assert rows(run, "crystals") == []


@pytest.mark.parametrize("in_flight", [False, True])
def test_crystals_are_bounded_and_lose_no_xp(in_flight):
    run = scene()
    kill(run, 160, BEAR)
    if in_flight:
        run.crystals.pull_all(run.hero)
    kill(run, 100)
    crystals = rows(run, "crystals")
    assert len(crystals) == 160
    assert sum(xp for *_, xp in crystals) == 580
