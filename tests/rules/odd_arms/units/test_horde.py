from itertools import combinations
from math import dist, hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from playbench.rules.odd_arms import catalogue
from playbench.rules.odd_arms.editions.first import FIRST
from tests.rules.odd_arms.scenes import BEAR, CHOMPER, MONSTERS, RABBIT, kill, of, play, post, rows, scene

places = st.floats(-24, 24)


def test_menus_name_the_enemies_in_the_order_of_their_kinds():
    names = [enemy["name"] for enemy in catalogue(FIRST)["enemies"]]
    assert [names[post(scene(), 0, 0, kind=name).kind] for name in FIRST.enemies] == list(FIRST.enemies)


@pytest.mark.parametrize(("kind", "speed"), [(CHOMPER, 2.35), (RABBIT, 3.5), (BEAR, 1.7)])
def test_an_enemy_heads_straight_for_the_hero(kind, speed):
    run = scene()
    run.horde.add(kind, 6, -8, 0)
    play(run, 1)
    assert rows(run, "enemies") == [
        approx((1, 0.6 * (10 - speed), -0.8 * (10 - speed), MONSTERS.index(kind)))
    ]


@pytest.mark.parametrize(("kind", "xp"), [(CHOMPER, 1), (RABBIT, 1), (BEAR, 3)])
def test_a_kill_leaves_a_crystal_where_the_enemy_fell(kind, xp):
    run = scene()
    (fall,) = of("kill", kill(run, 1, kind))
    assert (fall["x"], fall["z"], fall["enemy"]) == (20, 20, MONSTERS.index(kind))
    assert rows(run, "enemies") == []
    assert rows(run, "crystals") == [(1, 20, 20, xp)]


def test_enemies_on_one_spot_push_apart_and_leave_the_hero_in_view():
    run = scene()
    run.hero.safe_for = 9999
    crowd = [run.horde.add(MONSTERS[index % 3], 8, 8, 0) for index in range(60)]
    play(run, 10)
    assert min(dist((a.x, a.z), (b.x, b.z)) / (a.radius + b.radius) for a, b in combinations(crowd, 2)) > 0.4
    assert min(hypot(enemy.x, enemy.z) for enemy in crowd) > 0.5


def test_a_crowd_round_a_cornered_hero_stays_on_the_mat():
    run = scene()
    run.hero.x, run.hero.z, run.hero.safe_for = 23, -23, 9999
    crowd = [run.horde.add(MONSTERS[index % 3], 21, -21, 0) for index in range(60)]
    play(run, 4)
    assert 24 < max(max(enemy.x, -enemy.z) for enemy in crowd) <= 24.5


@given(
    st.lists(st.tuples(places, places, st.sampled_from(MONSTERS)), min_size=40),
    places,
    places,
    st.floats(0, 12),
)
def test_looking_up_by_place_agrees_with_asking_everyone(spots, x, z, radius):
    run = scene()
    crowd = [post(run, spot_x, spot_z, kind=kind) for spot_x, spot_z, kind in spots]
    run.horde.chase([run.hero])
    found = run.horde.touching(x, z, radius)
    for enemy in crowd:
        overlap = radius + enemy.radius - dist((x, z), (enemy.x, enemy.z))
        assert abs(overlap) < 1e-9 or found.count(enemy) == (overlap > 0)
