from dataclasses import replace
from math import nan

import pytest
from pytest import approx

from playbench.rules.game import Command
from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.rng import Rng
from tests.rules.odd_arms.scenes import TICK, earn, move, of, play, rows, scene, start, state, take

LATER_CARDS = {"orbit-overload", "another-round", "full-blast", "live-a-little"}


def pick(run, index):
    return play(run, TICK, Command("pick", index))


def test_each_level_takes_more():
    run = scene()
    for level, need in enumerate([20, 38, 63, 98, 147, 216, 312, 447, 636, 900], start=1):
        assert not of("level-up", earn(run, need - 1))
        assert [state(run)[field] for field in ("level", "xp", "need")] == [level, need - 1, need]
        assert of("level-up", earn(run, 1))


def test_an_edition_with_a_fourth_orbit_weapon_deals_them_all():
    edition = replace(FIRST, orbits=FIRST.orbits | {"mop": replace(FIRST.orbits["plunger"], name="mop")})
    runs = [start({}, Rng(seed), edition) for seed in range(8)]
    for run in runs:
        run.world.levels.choices = 1
        run.cards.deal()
        assert len(run.cards.offer) == 3
    assert {card for run in runs for card in run.cards.offer} == set(edition.orbits)


def test_choices_queue_while_play_goes_on():
    run = scene()
    earn(run, 20 + 38 + 63 + 5)
    play(run, 1, move(1, 0))
    assert run.hero.x == approx(6.8)
    assert [state(run)[field] for field in ("level", "xp", "queued")] == [4, 5, 3]
    for left in (2, 1, 0):
        card = state(run)["offer"][2]["id"]
        assert [upgrade["id"] for upgrade in of("upgrade", pick(run, 2))] == [card]
        assert state(run)["queued"] == left
    assert state(run)["offer"] == []


@pytest.mark.parametrize(("index", "orbit"), list(enumerate(["sardine", "cactus", "plunger"])))
def test_the_first_choice_is_the_orbit_weapon(index, orbit):
    run = scene()
    earn(run, 20)
    assert state(run)["weapons"]["orbit"] is None
    assert rows(run, "orbiters") == []
    pick(run, float(index))
    assert state(run)["weapons"]["orbit"] == {"id": orbit, "level": 1}


def test_later_choices_are_any_three_of_four():
    left_out = set()
    for seed in range(20):
        run = scene(rng=Rng(seed))
        earn(run, 58)
        pick(run, 0)
        offer = [card["id"] for card in state(run)["offer"]]
        (missing,) = LATER_CARDS - set(offer)
        assert len(offer) == 3
        left_out.add(missing)
    assert left_out == LATER_CARDS


@pytest.mark.parametrize("index", [-1, 3, 0.5, nan])
def test_picking_no_card_keeps_the_offer(index):
    run = scene()
    earn(run, 20)
    assert pick(run, index) == []
    assert state(run)["queued"] == 1


def test_picking_with_nothing_on_offer_heals_nothing():
    run = scene()
    run.hero.hp = 50
    assert pick(run, 0) == []
    assert run.hero.hp == 50


@pytest.mark.parametrize(("before", "after"), [(50, 58), (97, 100)])
def test_every_choice_heals_eight(before, after):
    run = scene()
    for card in ("cactus", "orbit-overload", "another-round", "full-blast"):
        run.hero.hp = before
        take(run, card)
        assert run.hero.hp == after
    assert [slot["level"] for slot in state(run)["weapons"].values()] == [2, 2, 2]


def test_live_a_little_adds_speed_and_health():
    run = scene(weapon="cactus")
    run.hero.hp = 50
    take(run, "live-a-little")
    play(run, 1, move(1, 0))
    hero = state(run)["hero"]
    assert (hero["x"], hero["hp"], hero["maxHp"]) == approx((6.8 * 1.1, 50 + 30 + 8, 130))
