"""A beaten hero winds down, and a friend winds them up."""

import pytest

from playbench.rules.game import Command
from tests.rules.odd_arms.party.scenes import apart, fell, party
from tests.rules.odd_arms.scenes import CHOMPER, TICK, of, picture, play, post, send, state, until


def test_one_who_is_down_can_only_crawl():
    run, _, frog = apart()
    frog.cards.give("plunger")
    run.world.levels.choices, frog.score.energy = 1, 100
    play(run, TICK)
    assert of("down", fell(run, frog))[0]["seat"] == 1
    near = post(run, 12, 0, hp=1)
    run.crystals.drop(11, 0, 3)
    play(run, 1, *(Command(name, 1, seat=1) for name in ("move", "dash", "nova", "pick")))
    assert frog.hero.x == pytest.approx(10 + 6.8 / 4)
    assert (frog.hero.hp, near.hp, len(run.crystals.lying), len(picture(run).arrays["orbiters1"])) == (
        0,
        1,
        1,
        0,
    )


def test_crystals_on_their_way_to_one_who_falls_are_left_for_the_others():
    run, _, frog = apart()
    run.crystals.drop(10, 9, 3)
    run.crystals.pull_all(frog.hero)
    fell(run, frog)
    assert (len(run.crystals.lying), run.crystals.flying) == (1, [])


def test_one_who_crawls_is_no_decoy():
    run, _, frog = apart()
    enemy = send(run, CHOMPER, 9, 0)
    play(run, TICK)
    fell(run, frog)
    play(run, 1)
    assert enemy.x < 7


def test_the_run_is_lost_only_when_all_are_down():
    run, cat, frog = apart()
    fell(run, frog)
    play(run, 5)
    assert run.outcome is None
    fell(run, cat)
    assert run.outcome == "loss"


def test_a_friend_winds_them_up_by_staying_close_for_two_seconds():
    run, cat, frog = party(0, 3)
    fell(run, frog)
    play(run, 1 - TICK)
    assert state(run)["party"]["friends"][0]["hero"]["down"] == {"wound": 0.5, "helper": 0}
    assert until(run, "wound-up") == {"kind": "wound-up", "seat": 1, "by": 0}
    assert (run.world.tick, frog.hero.hp, cat.revives, run.standing) == (120, 52, 1, [cat, frog])
    assert "down" not in state(run)["party"]["friends"][0]["hero"]


def test_the_spring_runs_down_when_the_friend_leaves():
    run, cat, frog = party(0, 3)
    fell(run, frog)
    play(run, 1.5)
    cat.hero.x = -5.0
    play(run, 2)
    assert state(run)["party"]["friends"][0]["hero"]["down"] == {"wound": 0, "helper": None}


def test_the_fallen_cannot_wind_each_other_up():
    run, _, one, other = party(-10, 10, 11)
    fell(run, one)
    fell(run, other)
    assert of("wound-up", play(run, 5)) == []


def test_winding_each_other_up_wears_out():
    run, _, frog = party(0, 3)
    healths = []
    for _ in range(4):
        fell(run, frog)
        until(run, "wound-up")
        healths.append(frog.hero.hp)
        assert frog.hero.safe_for < run.party.winding_ticks
    assert healths == [52, 31, 18, 11]


def test_no_red_circles_are_saved_up_for_one_who_is_down():
    run, cat, frog = apart()
    fell(run, frog)
    frog.circles.next_at = 60
    play(run, 30)
    cat.hero.x = 9.0
    until(run, "wound-up")
    assert len(of("warning", play(run, 1))) == 1
