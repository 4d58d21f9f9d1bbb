"""Trinkets, gifts and evolutions, and the cards that bring them."""

from functools import cache
from math import cos, sin

import pytest

from playbench.rules.game import Command
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.rng import Rng
from tests.rules.odd_arms.scenes import (
    BEAR,
    CHOMPER,
    DASH,
    RABBIT,
    TICK,
    WEAPONS,
    move,
    night,
    of,
    play,
    post,
    send,
    start,
    state,
)

PICK, REROLL = Command("pick", 0), Command("reroll")


def brawl(run):
    """Twelve seconds with every moment that a perk can answer. Returns all that a player could tell apart."""
    rng, run.hero.hp = Rng(5), 40
    for tick in range(720):
        while len(run.horde.enemies) < 25:
            angle = rng.between(0, 6.3)
            run.horde.add(
                rng.pick([CHOMPER] * 3 + [RABBIT, BEAR]),
                run.hero.x + 5 * sin(angle),
                run.hero.z + 5 * cos(angle),
                0,
            )
        run.hero.safe_for = max(run.hero.safe_for, 2 * (tick < 420))
        if tick in (480, 600):
            run.hero.hp, run.hero.safe_for = 90 if tick < 600 else 1, 0
            send(run, "red-chomper", run.hero.x, run.hero.z)
        walk = move(cos(tick / 60), sin(tick / 60)) if tick < 300 else move(0, 0)
        run.step([walk, *[DASH] * (tick % 50 == 40 and tick < 300)])
        if tick % 60 == 0:
            run.crystals.drop(run.hero.x + 12, run.hero.z, 1)
        yield (
            run.hero.hp,
            run.hero.dash_wait,
            run.score.energy,
            run.world.levels.xp,
            dict(run.horde.damage[0]),
        )


@cache
def plain_brawl():
    return list(brawl(night(cards=["sardine"], armed=True)))


def without(run, name):
    run.perks.held[name].ready_at = 10**9
    return run


@pytest.mark.parametrize("trinket", NIGHT.trinkets)
def test_a_trinket_changes_a_fight(trinket):
    assert list(brawl(night(cards=["sardine", trinket], armed=True))) != plain_brawl()


@pytest.mark.parametrize("hero", FIRST.heroes)
def test_a_gift_changes_a_fight(hero):
    gifted, bare = (night(hero, ["sardine"], armed=True) for _ in range(2))
    without(bare, NIGHT.gifts[hero].name)
    assert any(one != other for one, other in zip(brawl(gifted), brawl(bare), strict=True))


@pytest.mark.parametrize("evolution", NIGHT.evolutions.values(), ids=NIGHT.evolutions)
def test_an_evolution_does_something_new_and_is_well_worth_its_card(evolution):
    weapon = evolution.becomes.name
    slot = WEAPONS[weapon]["slot"]

    def fight(*cards, muted=False):
        run = night(cards=[weapon] * (slot == "orbit") + [*cards], armed=True, **{slot: weapon})
        for other in {"returning", "shooter"} - {slot}:
            getattr(run.weapons, other).update = lambda *_: None
        damage = list(brawl(without(run, evolution.name) if muted else run))[595][-1]
        return damage.get(weapon, 0) + damage.get(evolution.name, 0)

    evolved = fight(evolution.name)
    assert evolved > 1.3 * fight()
    assert evolved != fight(evolution.name, muted=True)


def test_the_umbrella_blocks_one_hit_and_keeps_the_streak():
    run = night(cards=["umbrella"])
    run.score.streak = 7
    send(run, "red-chomper", 1, 0)
    assert not of("hurt", play(run, 0.8))
    assert (run.score.streak, state(run)["trinkets"][0]["charge"] < 0.1) == (7, True)
    assert of("hurt", play(run, 0.2))


def test_the_cat_gets_up_only_once():
    run = night()
    for outcome in (None, "loss"):
        run.hero.hp, run.hero.safe_for = 1, 0
        send(run, "crown-bear", 1, 0)
        play(run, TICK)
        assert run.outcome == outcome


def test_classic_has_no_gifts():
    assert state(start({}, Rng(1)))["gift"] is None


def test_a_ricochet_does_not_ricochet():
    run = night(cards=["bouncy-ball"], armed=True, shooter="duck")
    for z in range(4, 20, 3):
        post(run, 0, z)
    play(run, 0.4)
    run.weapons.shooter.wait = 99
    play(run, 3)
    assert run.weapons.shooter.launched == 2


def offers(run, count, commands=(PICK,)):
    run.world.levels.choices = run.cards.picks + count
    play(run, TICK)
    while run.cards.offer:
        yield run.cards.offer
        play(run, TICK, *commands)


def test_a_hero_holds_four_trinkets_and_always_has_three_cards_to_choose_from():
    run = night()
    assert {len(set(offer)) for offer in offers(run, 40)} == {3}
    assert len(run.cards.trinkets) == 4
    assert run.cards.taken.count("live-a-little") == 2


@pytest.mark.parametrize("pool", [0, 0b101])
def test_only_the_pool_is_dealt(pool):
    dealt = {card for offer in offers(night(pool=pool), 12) for card in offer}
    assert dealt & set(NIGHT.trinkets) == ({"bouncy-ball", "magnet"} if pool else set())


@pytest.mark.parametrize(
    ("cards", "due"),
    [
        (["full-blast"] * 2, False),
        (["full-blast", "matchbox"], False),
        (["full-blast", "matchbox", "full-blast"], True),
    ],
)
def test_an_evolution_needs_the_level_and_the_partner(cards, due):
    run = night(cards=["sardine", *cards])
    assert (next(offers(run, 1))[0] == "toast-dragon") == due
    if due:
        assert of("evolve", play(run, TICK, PICK))
        assert state(run)["weapons"]["shooter"] == {"id": "toaster", "level": 3, "evolution": "toast-dragon"}
        assert "toast-dragon" not in next(offers(run, 1))


def test_cards_hint_only_at_pairs_that_can_still_be_made():
    def hints(*held):
        run = night(cards=["sardine", *held])
        run.cards.offer = ["matchbox", "magnet", "another-round"]
        return [
            (card["pair"]["evolution"], card["pair"]["held"])
            for card in state(run)["offer"]
            if "pair" in card
        ]

    assert hints() == [("toast-dragon", True), ("banana-split", False)]
    assert hints("ice-cube") == [("toast-dragon", True), ("banana-split", True)]
    assert hints("dice", "yo-yo", "mirror", "plaster") == []


def test_there_are_two_rerolls_and_none_is_spent_in_vain():
    run = night()
    play(run, TICK, REROLL)
    next(offers(run, 2))
    play(run, TICK, REROLL, PICK)
    assert run.cards.rerolls == 2
    for left in (1, 0):
        before = run.cards.offer
        play(run, TICK, REROLL)
        assert run.cards.rerolls == left
        assert not set(before) & set(run.cards.offer)
    assert not of("reroll", play(run, TICK, REROLL))


def test_the_same_picks_meet_the_same_cards_however_the_run_goes():
    calm, busy = night(), night(armed=True, timetable=True)
    busy.hero.safe_for = 10**6
    play(busy, 45, move(1, 0))
    assert list(offers(calm, 14)) == list(offers(busy, 14))
