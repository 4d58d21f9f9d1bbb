from math import cos, sin

import pytest
from pytest import approx

from tests.rules.odd_arms.scenes import DASH, TICK, gaps, move, of, play, scene, state, times


def warned(hero="cat"):
    run = scene(hero, blasts=True)
    run.hero.x, run.hero.z = 4, -5
    play(run, 28)
    return run


def test_circles_come_ever_sooner_and_explode_after_two_seconds():
    run = scene(blasts=True)
    run.hero.hp = 9999
    events = play(run, 180)
    lit, blasts = times("warning", events), times("blast", events)
    assert lit[0] == 28
    assert lit[-1] > 174
    assert gaps(lit) == approx([max(4.4, 9 - at / 50) for at in lit[:-1]], abs=TICK / 2)
    assert blasts == approx([at + 2 for at in lit if at <= 178])


def test_a_circle_appears_under_the_hero_and_stays_there():
    run = warned()
    play(run, 1, move(1, 0))
    (circle,) = state(run)["warnings"]
    assert circle.items() >= {"shape": "circle", "x": 4, "z": -5, "radius": 4.5, "progress": 0.5}.items()


def test_a_blast_hurts_a_hero_who_stays():
    run = warned()
    assert [hurt["damage"] for hurt in of("hurt", play(run, 3))] == [22]
    assert state(run)["warnings"] == []


def test_the_slowest_hero_walks_out_after_a_whole_second_of_doubt():
    run = warned("snail")
    events = play(run, 1) + play(run, 1, move(0, 1))
    assert [event["kind"] for event in events] == ["blast"]


@pytest.mark.parametrize(("lap", "third"), [(3, 7.5), (6, 4.5)])
def test_the_third_circle_is_wide_for_a_hero_who_runs_tight_laps(lap, third):
    run, radii = scene(blasts=True), []
    for tick in range(47 * 60):
        angle = tick * TICK * 6.8 / lap
        radii += [blast["radius"] for blast in of("blast", run.step([move(cos(angle), sin(angle))]))]
    assert radii == [4.5, 4.5, third]
    assert (run.hero.hp < 100) == (lap == 3)


def test_the_slowest_hero_walks_out_of_a_wide_circle_too():
    run = scene("snail", blasts=True)
    play(run, 45.2)
    assert state(run)["warnings"][0]["radius"] == 7.5
    assert not of("hurt", play(run, 2, move(0, 1)))


def test_a_dash_passes_safely_through_a_blast():
    run = warned()
    events = play(run, 2 - TICK) + play(run, 1, DASH)
    assert [event["kind"] for event in events] == ["dash", "blast"]
