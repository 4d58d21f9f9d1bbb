from dataclasses import replace
from math import hypot, inf, pi

import pytest
from pytest import approx

from playbench.rules.odd_arms import catalogue
from playbench.rules.odd_arms.editions.first import FIRST
from tests.rules.odd_arms.scenes import (
    BEAR,
    CHOMPER,
    DASH,
    RABBIT,
    TICK,
    gaps,
    move,
    of,
    play,
    post,
    rows,
    scene,
    state,
    times,
)

# hp, speed, magnet, dash cooldown, dash damage
HEROES = {
    "cat": (100, 6.8, 1.35, 2.4, 90),
    "frog": (130, 6.8, 1, 2.4, 135),
    "shroom": (90, 7.6, 1, 1.8, 90),
    "capybara": (160, 5.8, 1.15, 3, 110),
    "ramen": (105, 7.2, 1, 2.2, 120),
    "penguin": (80, 7.1, 1, 1.5, 75),
    "axolotl": (85, 7.3, 1.6, 2.4, 75),
    "avocado": (120, 6.4, 1, 2.1, 130),
    "robot": (115, 6.2, 1, 2.8, 165),
    "snail": (190, 5.2, 1.2, 3.2, 120),
}
every_hero = pytest.mark.parametrize("name", HEROES)


def test_menus_show_the_heroes_numbers():
    fields = ("hp", "speed", "magnet", "dashCooldown", "dashDamage")
    assert catalogue(FIRST)["heroes"] == {
        name: dict(zip(fields, row, strict=True)) for name, row in HEROES.items()
    }


@every_hero
def test_a_hero_has_their_health_and_walks_at_their_speed(name):
    hp, speed, *_ = HEROES[name]
    run = scene(name)
    play(run, 1, move(1, 0))
    hero = state(run)["hero"]
    assert (hero["hp"], hero["maxHp"], hero["x"], hero["z"]) == approx((hp, hp, speed, 0))


@every_hero
def test_the_magnet_reaches_as_far_as_the_heros_multiplier(name):
    reach = 3.4 * HEROES[name][2]
    run = scene(name)
    run.crystals.drop(reach - 0.02, 0, 1)
    run.crystals.drop(0, reach + 0.02, 3)
    play(run, 1)
    assert state(run)["xp"] == 1
    assert [xp for *_, xp in rows(run, "crystals")] == [3]


@every_hero
def test_a_held_dash_key_fires_once_a_cooldown(name):
    run = scene(name)
    events = [event for _ in range(400) for event in play(run, TICK, DASH)]
    assert gaps(times("dash", events))[:2] == approx([HEROES[name][3]] * 2)


@every_hero
def test_a_dash_hurts_each_enemy_within_two_once(name):
    run = scene(name)
    grazed = post(run, 2.65, 2)
    post(run, -2.75, 2)
    hits = of("hit", play(run, 1, DASH))
    assert [(hit["id"], hit["damage"]) for hit in hits] == [(grazed.serial, HEROES[name][4])]


def test_the_next_dash_hurts_the_same_enemy_again():
    run = scene()
    post(run, 0, 2.5)
    events = play(run, 3, DASH) + play(run, 1, move(0, -1), DASH)
    assert len(of("hit", events)) == 2


def test_a_dash_is_fast_and_straight_even_on_a_half_pushed_stick():
    run = scene()
    play(run, 0.1, move(-0.5, 0), DASH)
    assert run.hero.x == approx(-6.8 * 3.7 * 0.1)
    play(run, 0.1, move(0, 1))
    assert (run.hero.x, run.hero.z) == approx((-6.8 * 3.7 * 0.2, 0))
    assert state(run)["hero"]["dashing"]
    play(run, TICK)
    assert not state(run)["hero"]["dashing"]


def test_from_standing_a_dash_goes_the_way_the_hero_faces():
    run = scene()
    play(run, TICK, move(1, 0))
    play(run, 1, move(0, 0))
    assert state(run)["hero"]["facing"] == approx(pi / 2)
    play(run, 1, DASH)
    assert run.hero.x > 5
    assert run.hero.z == 0


def test_a_dash_is_briefly_invulnerable():
    run = scene()
    run.hero.z = 23
    bear = run.horde.add(BEAR, 0, 22, 0)
    bear.type = replace(bear.type, weight=inf)
    assert times("hurt", play(run, 1, DASH)) == approx([0.45])


@pytest.mark.parametrize(("x", "z", "pace"), [(0.3, -0.4, 0.5), (1, 1, 1), (-1e9, 0, 1), (0, 0, 0)])
def test_the_stick_is_analogue_and_never_faster_than_full(x, z, pace):
    run = scene()
    play(run, 1, move(x, z))
    assert hypot(run.hero.x, run.hero.z) == approx(6.8 * pace)
    assert state(run)["hero"]["moving"] == approx(pace)


@pytest.mark.parametrize("side", [1, -1])
def test_the_hero_stays_in_the_arena(side):
    run = scene()
    play(run, 6, move(side, -side))
    play(run, 1, DASH)
    assert (run.hero.x, run.hero.z) == (23 * side, -23 * side)


@pytest.mark.parametrize(("kinds", "damage"), [([CHOMPER], 9), ([RABBIT], 9), ([CHOMPER, BEAR], 18)])
def test_the_worst_bite_lands_and_then_the_hero_is_safe_for_a_moment(kinds, damage):
    run = scene()
    for side, kind in enumerate(kinds):
        run.horde.add(kind, 1.1 - 2.7 * side, 0, 0)
    events = play(run, 2)
    assert [hurt["damage"] for hurt in of("hurt", events)] == [damage] * 3
    assert gaps(times("hurt", events)) == approx([0.85, 0.85])
    assert state(run)["hero"]["hp"] == 100 - 3 * damage
    assert state(run)["hero"]["invulnerable"]
