"""Night Shift's enemies and bosses: each shows what it will do, and there is an answer to it."""

from collections import Counter
from math import cos, sin, tau

import pytest
from pytest import approx

from playbench.bots.odd_arms.dodger import SKILLED, Dodger
from playbench.rules.odd_arms.arena.shapes import Bar, Shape
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.odd_arms.views.view import view
from playbench.rules.rng import Rng
from tests.rules.odd_arms.scenes import TICK, move, night, of, play, post, rows, send, state, until

BOSS_ATTACKS = [(boss, attack) for boss in NIGHT.timetable.bosses for attack in FIRST.enemies[boss].attacks]


@pytest.mark.parametrize("name", ["pull-back-car", "tin-soldier", "spinning-top"])
@pytest.mark.parametrize("steps_aside", [False, True])
def test_an_attack_hits_only_a_hero_who_ignores_its_tell(name, steps_aside):
    run = night()
    send(run, name, 0, -8)
    until(run, "tell")
    (warning,) = state(run)["warnings"]
    assert warning["source"] == name
    assert not of("hurt", play(run, 0.4))
    assert bool(of("hurt", play(run, 1.4, move(steps_aside, 0)))) != steps_aside


def test_a_top_goes_to_where_the_hero_is_heading():
    run = night()
    top = send(run, "spinning-top", 0, -6)
    run.hero.steer(1, 0)
    until(run, "strike")
    assert (top.x, top.z) == approx((run.hero.x, 0), abs=1)
    assert top.x > 8


def test_attacks_foresee_a_steady_bend():
    run, places = night(), []
    for tick in range(400):
        run.step([move(cos(tick / 40), sin(tick / 40))])
        places.append(((run.hero.x, run.hero.z), run.hero.spot_after(1)))
    assert places[330][1] == approx(places[390][0], abs=0.4)


@pytest.mark.parametrize("name", ["pull-back-car", "tin-soldier"])
def test_a_pencil_is_cover(name):
    run = night()
    run.world.desk.bars.append(Bar("pencil", 0, -3, tau / 4, 10, 0.55))
    send(run, name, 0, -8)
    until(run, "tell")
    assert state(run)["warnings"][0]["radius"] < 5
    assert not of("hurt", play(run, 2))


def test_a_fallen_enemys_attack_is_called_off():
    run = night()
    top = send(run, "spinning-top", 0, -6)
    until(run, "tell")
    run.horde.hurt(top, 1e6, "nova", 0)
    assert not of("strike", play(run, 2))


def test_a_doll_splits_twice():
    run, seen = night(), Counter()
    send(run, "nesting-doll", 10, 10)
    for _ in range(4):
        play(run, TICK)
        for doll in run.horde.enemies:
            seen[doll.type.name] += 1
            run.horde.hurt(doll, 1e6, "nova", 0)
    assert seen == {"nesting-doll": 1, "middle-doll": 2, "baby-doll": 4}


def test_a_monkey_heals_and_hurries_its_neighbours_for_a_while():
    run = night()
    monkey = send(run, "cymbal-monkey", 0, -9)
    near, far = send(run, "crown-bear", 3, -12), send(run, "crown-bear", 0, 22)
    near.hp = far.hp = 10
    until(run, "strike")
    assert near.hp > far.hp == 10
    assert near.stride == approx(1.5 * far.stride)
    run.horde.hurt(monkey, 1e6, "nova", 0)
    play(run, 4)
    assert near.stride == far.stride


def test_only_a_few_wind_up_at_once():
    run = night()
    for place in range(20):
        send(run, "tin-soldier", 9 * sin(place), 9 * cos(place))
    play(run, 1)
    assert len(state(run)["warnings"]) == 6


def test_a_golden_enemy_leaves_a_capsule_with_a_card():
    run = night(timetable=True)
    run.hero.safe_for = 10**6
    until(run, "golden", 60)
    (golden,) = run.horde.enemies
    assert rows(run, "poses")[0][-1] == 1
    run.horde.hurt(golden, 1e6, "nova", 0)
    play(run, TICK)
    run.hero.x, run.hero.z = run.crystals.capsules[0].x, run.crystals.capsules[0].z
    assert of("capsule", play(run, TICK))
    assert len(state(run)["offer"]) == 3


def attacked_by(boss, attack):
    """The slowest hero, as the boss begins that attack."""
    run = night("snail")
    send(run, boss, 0, -8)
    play(run, TICK)
    (attacker,) = run.attackers.acting
    attacker.attacks, attacker.attack = (attack,), attack
    assert until(run, "tell")["id"] == attack.name
    return run


@pytest.mark.parametrize(("boss", "attack"), BOSS_ATTACKS, ids=lambda part: getattr(part, "name", ""))
def test_a_bosss_attack_is_shown_first_and_the_slowest_hero_can_walk_out_of_it(boss, attack):
    seconds = attack.wind_up + attack.lasts + 0.6
    careless = attacked_by(boss, attack)
    assert not of("hurt", play(careless, attack.wind_up + (attack.name == "juggle") * 0.1 - 2 * TICK))
    assert {warning["source"] for warning in state(careless)["warnings"]} == {attack.name}
    if attack.name == "stomp":
        careless.hero.z = careless.horde.bosses[0].z + 8.5
    assert of("hurt", play(careless, seconds))

    def escapes(steer):
        run = attacked_by(boss, attack)
        events = play(run, 0.3)
        for _ in range(int(seconds * 10)):
            events += play(run, 0.1, *steer(view(run, 0)))
        return not of("hurt", events)

    dodger = Dodger(FIRST, Rng(1), SKILLED._replace(dashes=0), "none", None)
    assert escapes(dodger.decide) or escapes(lambda _: [move(0, 1)])


def test_a_boss_is_harmless_as_it_enters_and_cannot_be_frozen():
    run = night()
    boss = send(run, "jack-in-the-box", 0.5, 0)
    run.world.statuses.apply(boss, "frozen", 9)
    assert not of("hurt", play(run, 1.5))
    assert of("hurt", play(run, 0.3))
    assert not boss.marks


def test_weapons_reach_a_bosss_edge_in_a_crowd():
    run = night()
    boss, small = send(run, "vacuum-cleaner", 10, 10), post(run, -5, 0)
    play(run, TICK)
    assert run.horde.touching(10, 12.4, 0.5) == [boss]
    assert run.horde.touching(10, 12.6, 0.5) == []
    assert run.horde.touching(-5, 0, 1) == [small]


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        (Shape("circle", 1, 1, 2), [(1, 1), (2.9, 1)], [(3.1, 1)]),
        (Shape("ring", 0, 0, 5, width=2), [(3.1, 0), (0, -4.9)], [(2.9, 0), (5.1, 0)]),
        (Shape("line", 0, 0, 8, tau / 4, 2), [(0.1, 0.9), (7.9, -0.9)], [(-0.1, 0), (8.1, 0), (4, 1.1)]),
        (Shape("cone", 0, 0, 8, 0, tau / 4), [(3.9, 4), (0, 7.9)], [(4.1, 4), (0, 8.1), (0, -1)]),
    ],
)
def test_a_warning_covers_what_the_protocol_says(shape, inside, outside):
    assert [shape.gap(*point) < 0 for point in inside + outside] == [True] * len(inside) + [False] * len(
        outside
    )


def test_nobody_is_charged_off_the_mat():
    run = night()
    run.hero.x = 23
    car = send(run, "pull-back-car", 16, 0)
    for _ in range(200):
        run.step(())
        assert car.x <= 24.5
