from math import atan2, dist, hypot, pi, tau
from statistics import mean

import pytest
from pytest import approx

from playbench.rules.odd_arms.editions.first import FIRST
from tests.rules.odd_arms.scenes import (
    TICK,
    WEAPONS,
    gaps,
    kill,
    move,
    of,
    paths,
    play,
    post,
    rows,
    scene,
    state,
    take,
    times,
)

# count, damage, speed, and an orbit's radius
ORBITS = {"sardine": (3, 1, 1.2, 2.9), "cactus": (2, 1.65, 0.78, 3.3), "plunger": (4, 0.85, 1.5, 2.25)}
RETURNINGS = {
    "banana": (2, 1, 1.25),
    "pizza": (1, 1.5, 0.82),
    "croissant": (3, 0.75, 1.45),
    "boomerang": (1, 1.15, 1.6),
    "donut-disc": (1, 1.5, 0.9),
}
SHOOTERS = {"duck": 1, "toaster": 3, "teapot": 2, "bubble-gun": 2}


def facing_a_post(weapon, distance=3.0, **kind_of_post):
    run = scene(weapon=weapon)
    post(run, 0, distance, **kind_of_post)
    return run


def one_volley(weapon, distance=5.0):
    """The run just after its only throw or shot along +z, with the target gone."""
    run = facing_a_post(weapon, distance)
    run.step(())
    run.horde.enemies.clear()
    run.weapons.returning.range = -99
    run.weapons.shooter.count = 0
    return run


def plain_damage(run):
    return min(hit["damage"] for hit in of("hit", play(run, 4)))


def reach(path):
    return max(hypot(x, z) for x, z in path)


def turn_in_a_tenth(run):
    first, *_, last = paths(run, "orbiters", 0.1 + TICK)[0]
    return (atan2(*last) - atan2(*first)) % tau


def test_menus_list_the_twelve_by_slot():
    slots = {"orbit": ORBITS, "returning": RETURNINGS, "shooter": SHOOTERS}
    assert {name: weapon["slot"] for name, weapon in WEAPONS.items()} == {
        name: slot for slot, names in slots.items() for name in names
    }


@pytest.mark.parametrize("name", WEAPONS)
def test_every_ninth_hit_is_critical(name):
    hits = of("hit", play(facing_a_post(name), 30))[:18]
    assert [hit["crit"] for hit in hits] == ([False] * 8 + [True]) * 2
    assert hits[8]["damage"] == approx(hits[0]["damage"] * 1.7)


def test_each_weapon_counts_its_own_hits():
    run = facing_a_post("toaster")
    run.cards.give("cactus")
    clubbed = [hit["crit"] for hit in of("hit", play(run, 20)) if hit["damage"] > 20]
    assert clubbed[:9] == [False] * 8 + [True]


@pytest.mark.parametrize(("name", "event"), [("bubble-gun", "shoot"), ("boomerang", "throw")])
def test_frenzy_hastens_fire(name, event):
    run = facing_a_post(name)
    calm = mean(gaps(times(event, play(run, 10))))
    kill(run, 25)
    assert calm / mean(gaps(times(event, play(run, 5)))) == approx(1.65, abs=0.02)


@pytest.mark.parametrize("name", [*RETURNINGS, *SHOOTERS])
def test_weapons_hold_fire_until_an_enemy_is_in_range(name):
    assert play(facing_a_post(name, 20), 2) == []


class TestOrbit:
    @pytest.mark.parametrize("name", ORBITS)
    def test_pieces_circle_a_moving_hero_evenly(self, name):
        count, _, _, radius = ORBITS[name]
        run = scene(weapon=name)
        play(run, 1, move(1, 0))
        offsets = [(x - run.hero.x, z) for _, x, z in rows(run, "orbiters")]
        assert [hypot(*offset) for offset in offsets] == approx([radius] * count, abs=1e-5)
        assert gaps(sorted(atan2(*offset) for offset in offsets)) == approx([tau / count] * (count - 1))

    @pytest.mark.parametrize("name", ORBITS)
    def test_damage_and_speed_multiply_the_slots(self, name):
        _, damage, speed, _ = ORBITS[name]
        assert plain_damage(facing_a_post(name)) == approx(15 * damage)
        assert turn_in_a_tenth(scene(weapon=name)) == approx(2.7 * speed / 10)

    def test_frenzy_spins_them_faster(self):
        run = scene(weapon="sardine")
        calm = turn_in_a_tenth(run)
        kill(run, 25)
        assert turn_in_a_tenth(run) == approx(calm * 1.65)

    @pytest.mark.parametrize(("miss_by", "hits"), [(-0.03, True), (0.03, False)])
    def test_the_cactus_hits_wide(self, miss_by, hits):
        assert bool(play(facing_a_post("cactus", 3.3 + 1.25 + 0.7 + miss_by), 3)) == hits

    def test_the_cactus_knocks_half_as_far_again(self):
        def knocked(name):
            run = facing_a_post(name, weight=0.1)
            play(run, 3)
            return run.horde.enemies[0].z - 3

        assert knocked("cactus") / knocked("sardine") == approx(1.5, abs=0.01)

    def test_overload_adds_damage_always_and_pieces_up_to_seven(self):
        run = facing_a_post("plunger")
        for count in (5, 6, 7, 7):
            before = plain_damage(run)
            take(run, "orbit-overload")
            assert len(rows(run, "orbiters")) == count
            assert plain_damage(run) == approx(before * 1.22)


class TestReturning:
    @pytest.mark.parametrize("name", RETURNINGS)
    def test_count_damage_and_speed(self, name):
        count, damage, speed = RETURNINGS[name]
        flights = paths(one_volley(name), "blades", 5)
        flying = (len(flights[0]) + 1.5) / 60 - FIRST.returnings[name].linger
        assert len(flights) == count
        assert 2 * reach(flights[0]) / flying == approx(10 * speed, rel=0.015)
        assert plain_damage(facing_a_post(name)) == approx(18 * damage)

    @pytest.mark.parametrize("name", RETURNINGS)
    def test_blades_find_a_hero_who_has_walked_off(self, name):
        run = one_volley(name)
        run.step([move(1, 0)])
        for flight in paths(run, "blades", 4):
            assert dist(flight[-1], (6.8 * (len(flight) + 1) / 60, 0)) < 0.8

    @pytest.mark.parametrize(("name", "radius"), [("pizza", 1.65), ("donut-disc", 1.3)])
    def test_the_discs_cut_wide(self, name, radius):
        run = one_volley(name)
        grazed = post(run, radius + 0.7 - 0.03, 4.3)
        post(run, -radius - 0.7 - 0.03, 4.3)
        assert {hit["id"] for hit in of("hit", play(run, 3))} == {grazed.serial}

    def test_bananas_curve_out_to_both_sides(self):
        left, right = paths(one_volley("banana"), "blades", 3)
        assert [(-x, z) for x, z in left] == right
        assert max(x for x, _ in right) > 4

    def test_croissants_fan(self):
        tips = [
            max(flight, key=lambda at: hypot(*at)) for flight in paths(one_volley("croissant"), "blades", 3)
        ]
        assert [atan2(*tip) for tip in tips] == approx([-0.5, 0, 0.5], abs=1e-5)

    def test_the_boomerang_goes_much_the_furthest(self):
        reaches = {name: reach(paths(one_volley(name), "blades", 3)[0]) for name in RETURNINGS}
        assert reaches.pop("boomerang") > 1.5 * max(reaches.values())

    def test_the_donut_stays_to_grind_its_target(self):
        (flight,) = paths(one_volley("donut-disc", 5), "blades", 4)
        assert sum(dist(at, (0, 5)) < 0.75 for at in flight) > 1.3 * 60

    def test_the_pizza_ploughs_enemies_back(self):
        def pushed(name):
            run = facing_a_post(name, weight=1)
            play(run, 0.5)
            return run.horde.enemies[0].z - 3

        assert max(RETURNINGS, key=pushed) == "pizza"

    def test_another_round_is_faster_longer_and_stronger(self):
        def measure(upgraded):
            run = scene(weapon="croissant")
            take(run, "cactus")
            run.weapons.orbit.update = lambda *_: None
            if upgraded:
                take(run, "another-round")
            post(run, 0, 3)
            flight = paths(run, "blades", 2)[0]
            return reach(flight) / len(flight), reach(flight), plain_damage(run)

        gains = [new / old for new, old in zip(measure(True), measure(False), strict=True)]
        assert gains == approx([1.15, 1.1, 1.45], abs=0.02)


class TestShooter:
    @pytest.mark.parametrize("name", SHOOTERS)
    def test_a_volley_leaves_in_a_fan_and_is_spent_at_its_range(self, name):
        flights = paths(one_volley(name), "shots", 3)
        bearings = [atan2(*flight[0]) for flight in flights]
        assert len(set(bearings)) == SHOOTERS[name]
        assert mean(bearings) == approx(0, abs=1e-6)
        assert max(len(flight) for flight in flights) < 2 * 60

    @pytest.mark.parametrize(("name", "interval"), [("duck", 0.42), ("teapot", 0.8), ("bubble-gun", 0.3)])
    def test_rhythm(self, name, interval):
        assert mean(gaps(times("shoot", play(facing_a_post(name), 20)))) == approx(interval, abs=0.001)

    @pytest.mark.parametrize(("name", "damage"), [("toaster", 0.7), ("bubble-gun", 0.45)])
    def test_piercing_shots_hit_each_enemy_in_line_once(self, name, damage):
        run = one_volley(name)
        del run.weapons.shooter.shots[::2]
        (shot,) = run.weapons.shooter.shots
        line = [post(run, shot.heading_x * far, shot.heading_z * far).serial for far in (3, 5, 7)]
        hits = of("hit", play(run, 2))
        assert [hit["id"] for hit in hits] == line
        assert [hit["damage"] for hit in hits] == approx([11 * damage] * 3)

    @pytest.mark.parametrize(("name", "radius"), [("duck", 2), ("teapot", 2.8)])
    def test_a_burst_hurts_all_within_its_splash(self, name, radius):
        def burst(bystanders):
            run = one_volley(name)
            del run.weapons.shooter.shots[1:]
            posts = [post(run, *at).serial for at in [(0, 5), *bystanders]]
            events = play(run, 2)
            (splash,) = of("splash", events)
            return splash, posts, sorted(hit["id"] for hit in of("hit", events))

        splash, *_ = burst([])
        x, z = splash["x"], splash["z"]
        _, posts, hit = burst([(x + radius + 0.68, z), (x - radius - 0.72, z)])
        assert splash["radius"] == radius
        assert hit == posts[:2]

    @pytest.mark.parametrize("first_target_lives", [True, False])
    def test_the_duck_homes_in(self, first_target_lives):
        run = facing_a_post("duck", 10, hp=1)
        (target,) = run.horde.enemies
        run.step(())
        run.weapons.shooter.count = 0
        if first_target_lives:
            target.x, target.z = 8, 2
        else:
            run.horde.hurt(target, 1, "nova", 0)
            post(run, 8, 2)
        (splash,) = of("splash", play(run, 2))
        assert dist((splash["x"], splash["z"]), (8, 2)) < 1.2

    def test_the_teapot_is_slowest_off_the_mark_and_bubbles_drift_to_a_crawl(self):
        flights = {name: paths(one_volley(name), "shots", 3)[0] for name in SHOOTERS}
        assert min(flights, key=lambda name: dist(*flights[name][:2])) == "teapot"
        assert dist(*flights["bubble-gun"][-2:]) < dist(*flights["bubble-gun"][:2]) / 3

    def test_it_points_at_the_nearest_enemy_or_else_ahead(self):
        run = scene(weapon="toaster")
        play(run, TICK, move(1, 0))
        assert state(run)["aim"] == approx(pi / 2)
        post(run, 0, 15)
        post(run, -14, 0)
        play(run, TICK)
        assert state(run)["aim"] == approx(-pi / 2)

    def test_full_blast_is_faster_stronger_and_wider(self):
        run = scene(weapon="bubble-gun")
        take(run, "cactus")
        run.weapons.orbit.update = lambda *_: None
        take(run, "full-blast")
        post(run, 0, 3)
        play(run, TICK)
        assert len(rows(run, "shots")) == 3
        assert mean(gaps(times("shoot", play(run, 10)))) == approx(0.3 / 1.04, abs=0.001)
        whole = 11 * 0.45 * 1.2
        plain = {hit["damage"] for hit in of("hit", play(run, 2)) if not hit["crit"]}
        assert sorted(plain) == approx([0.8 * whole, whole])
