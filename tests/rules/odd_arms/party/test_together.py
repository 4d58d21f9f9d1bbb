"""What only a party can do, and what it is told afterwards."""

import pytest

from playbench.rules.game import Command
from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.odd_arms.setup import trinkets_of, validate_setup
from playbench.rules.odd_arms.views.view import view
from tests.rules.odd_arms.party.scenes import apart, fell, party
from tests.rules.odd_arms.scenes import TICK, of, play, post, state


def nova(run, seat, then=TICK):
    run.players[seat].score.energy = 100
    return of("joined-nova", play(run, then, Command("nova", seat=seat)))


def test_novas_within_a_second_join_and_reach_further():
    run, _, _ = party(-2, 2)
    far = post(run, 0, 15, hp=1000)
    nova(run, 0, then=1)
    assert (far.hp, view(run, 1)["friends"][0]["nova_open"], state(run)["party"]["joining"]) == (
        1000,
        True,
        [0],
    )
    (joined,) = nova(run, 1)
    assert (joined["seats"], joined["x"], joined["radius"], far.hp) == ([0, 1], 0, 17, 800)


def test_a_late_nova_does_not_join_and_nobody_joins_their_own():
    run, _, _ = apart()
    assert nova(run, 0) + nova(run, 0, then=1 + TICK) + nova(run, 1) == []


def test_a_third_nova_makes_it_larger_still():
    run, *_ = party(-1, 1, 0)
    two, three = nova(run, 0, then=0.9) + nova(run, 1, then=0.9) + nova(run, 2)
    assert (three["seats"], three["radius"] > two["radius"], run.party.joined_novas) == ([0, 1, 2], True, 1)


@pytest.mark.parametrize(
    ("setup", "dealt"),
    [({"mode": "night", "friends": ["frog"]}, 3), ({"mode": "night"}, 0), ({"friends": ["frog"]}, 0)],
)
def test_only_a_party_at_night_is_dealt_the_trinkets_that_need_a_friend(setup, dealt):
    assert len(trinkets_of(validate_setup({**setup, "pool": 0}, FIRST), FIRST)) == dealt


def test_the_rope_hurts_what_is_between_two_who_stand_near_enough():
    run, cat, frog = party(-6, 6, cards=["skipping-rope"])
    between, beside = post(run, 2, 0.5), post(run, 2, 3)
    play(run, 1)
    assert (between.hp < 1e9, between.has("slowed"), beside.hp) == (True, True, 1e9)
    assert state(run)["party"]["ties"] == [{"id": "skipping-rope", "seat": 0, "to": 1}]
    cat.hero.x = -10.0
    assert (of("hit", play(run, 1)), state(run)["party"]["ties"]) == ([], [])
    cat.hero.x = -6.0
    fell(run, frog)
    assert (of("hit", play(run, 1)), state(run)["party"]["ties"]) == ([], [])


def test_the_phone_has_the_friend_shoot_too():
    run, *_ = party(-6, 6, cards=["tin-can-phone"], armed=True)
    post(run, -10, 0), post(run, 10, 0)
    play(run, 3)
    assert ["tin-can-phone" in dealt for dealt in run.horde.damage] == [False, True]


def test_a_high_five_needs_a_meeting_and_excites_both():
    run, cat, frog = party(-3, 3, cards=["foam-hand"])
    assert of("frenzy", play(run, 1)) == []
    frog.hero.x, enemy = -1.0, post(run, -2, 4)
    play(run, 0.2)
    assert enemy.hp < 1e9
    assert cat.score.in_frenzy(run.world.tick) and frog.score.in_frenzy(run.world.tick)


def test_each_player_gets_an_award_of_their_own_for_their_clearest_lead():
    run, cat, frog, third, _ = party(-9, -3, 3, 9)
    cat.score.kills, frog.score.kills, cat.revives, third.hero.dashes, frog.hero.dashes = 10, 90, 2, 5, 4
    cat.gathered, frog.gathered = 50, 40
    run.outcome = "loss"
    summary = state(run)["party"]["summary"]
    awards = [(it["award"], it["awardFor"]) for it in summary["players"]]
    assert awards == [("key-turner", 2), ("bulldozer", 90), ("zoomies", 5), ("mascot", 0)]
    assert (summary["kills"], summary["revives"]) == (100, 2)
