from itertools import combinations
from math import hypot, tau

import pytest
from pytest import approx

from playbench.rules.odd_arms.arena.shapes import Bar
from playbench.rules.odd_arms.editions.first import NIGHT
from playbench.rules.rng import Rng
from tests.rules.odd_arms.scenes import DASH, move, night, of, play, post, send, start, state

EVENTS = {event.name: event for event in NIGHT.timetable.events}


def with_a_pencil(z):
    run = night()
    run.world.desk.bars.append(Bar("pencil", 0, z, tau / 4, 10, 0.55))
    return run


def test_each_seed_lays_out_its_own_desk_with_room_to_pass():
    desks = [start({"mode": "night"}, Rng(seed)).world.desk.bars for seed in range(40)]
    assert len({bars[0].x for bars in desks}) == 40
    for bars in desks:
        assert len(bars) == 6
        assert min(bar.gap(0, 0) for bar in bars) > 4
        for one, other in combinations(bars, 2):
            spine = [one.half * step / 20 for step in range(-20, 21)]
            gap = min(other.gap(one.x + one.along_x * at, one.z + one.along_z * at) for at in spine)
            assert gap - one.radius > 2.5


def test_classics_mat_is_empty():
    assert state(start({}, Rng(1)))["obstacles"] == []


def test_a_pencil_stops_a_walk_but_not_a_dash():
    run = with_a_pencil(3)
    play(run, 2, move(0, 1))
    assert run.hero.z == approx(3 - 0.55 - 0.6)
    play(run, 0.3, DASH)
    assert run.hero.z > 4


@pytest.mark.parametrize("x", [0, 0.01, -3, 4.5])
@pytest.mark.parametrize("name", ["red-chomper", "spring-rabbit", "crown-bear"])
def test_enemies_find_their_way_round(name, x):
    run = with_a_pencil(-1.3)
    enemy, pencil = send(run, name, x, -5), run.world.desk.bars[0]
    for _ in range(int(60 * 18 / enemy.speed)):
        if of("hurt", run.step(())) and enemy.z > pencil.z:
            return
        assert pencil.gap(enemy.x, enemy.z) > enemy.radius - 0.2
    pytest.fail(f"It got no further than {enemy.x}, {enemy.z}.")


def test_glue_slows_both_sides():
    run = night()
    run.world.patches.spill("glue", 0, 0, 0)
    stuck, free = send(run, "red-chomper", -2.9, 0), send(run, "red-chomper", -20, 0)
    play(run, 0.5, move(1, 0))
    assert run.hero.x == approx(6.8 * 0.55 * 0.5, abs=0.1)
    assert stuck.stride < free.stride / 2


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_is_shown_before_it_hurts_and_flattens_enemies_too(name):
    hurt = False
    for seed in range(4):
        run = night()
        for x in range(-9, 10, 3):
            for z in range(-9, 10, 3):
                post(run, x + 1.5, z + 1.5, hp=50)
        EVENTS[name].beat(run.world, run.hero, Rng(seed))
        run.hero.x = 2.0 * (name in ("marbles", "dominoes"))
        assert not of("hurt", play(run, 0.85))
        assert state(run)["warnings"]
        hurt |= bool(of("hurt", play(run, 8)))
        assert run.score.counts["by-desk"] >= 3
        assert not run.world.projectiles.moving + run.world.hazards.pending
    assert hurt


def test_a_marble_bounces_off_a_pencil():
    run = with_a_pencil(-5)
    run.world.projectiles.launch("marble", -3, -10, tau / 12, 0, 9)
    play(run, 1.2)
    (marble,) = run.world.projectiles.moving
    assert (marble.along_x, marble.along_z) == approx((0.5, -0.866), abs=0.01)
    assert hypot(marble.along_x, marble.along_z) == approx(1)
