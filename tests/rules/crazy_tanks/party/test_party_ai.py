"""Whom the AI shoots at, how it follows a mover, and whom it spares."""

from statistics import mean

import pytest

from playbench.bots.crazy_tanks.leading import guess_place
from playbench.bots.crazy_tanks.levels import LEVELS
from playbench.bots.crazy_tanks.ranging import RangeEstimate
from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.rng import Rng
from tests.rules.crazy_tanks.firing_range import of_kind, plain, play_turn, press
from tests.rules.crazy_tanks.party.volleys import PASS, drive, play_volley


def pass_turn(match):
    press(match, "pass")
    return play_turn(match)


def test_it_leaves_a_rival_that_it_has_ranged_for_one_that_is_winning():
    match = plain("hard", "human", "human")
    gunner, *rivals = match.field.tanks
    play_turn(match)
    ranged, other = sorted(rivals, key=lambda tank: tank.seat != gunner.target)
    ranged.armour, other.armour = 60, 85
    pass_turn(match), pass_turn(match), play_turn(match)
    assert gunner.target == other.seat


@pytest.mark.parametrize("idler", [1, 2])
def test_it_goes_for_a_rival_that_leaves_the_fighting_to_others(idler):
    match = plain("hard", "human", "human")
    tanks = match.field.tanks
    tanks[idler].armour, tanks[3 - idler].armour, tanks[3 - idler].dealt = 50, 60, 70
    play_turn(match)
    assert tanks[0].target == idler


def test_it_does_not_finish_one_rival_off_if_that_hands_the_match_to_another():
    match = plain("hard", "human", "human")
    for tank, armour in zip(match.field.tanks, (30, 60, 5), strict=True):
        tank.armour = armour
    play_turn(match)
    assert match.field.tanks[0].target == 1


def test_a_rival_that_keeps_moving_unsettles_its_aim_less_and_less():
    estimate, doubts = RangeEstimate(LEVELS["hard"], Rng(1), (0, 0, 0), (100, 0, 0)), []
    for turn in range(1, 5):
        estimate.doubt = 0.0
        estimate.allow_for_moves((0, 0, 0), (100, 0, 18 * turn))
        doubts.append(estimate.doubt)
    assert doubts == sorted(doubts, reverse=True)
    assert 0 < doubts[-1] < doubts[0] / 3


@pytest.mark.parametrize(
    ("past", "next_z"), [((0, 0, 0, 0), 0), ((-54, -36, -18, 0), 18), ((-18, 0, -18, 0, -18, 0), -18)]
)
def test_in_a_volley_it_aims_where_a_rival_s_habit_will_take_it(past, next_z):
    seen = Observation(plain().play.view(0), NEWEST)
    guess = guess_place(seen, seen.tanks[1], [(60.0, 25.0, float(z)) for z in past], Rng(1))
    assert map_distance(guess.place, (60, 25, next_z)) < 2


def test_in_a_volley_it_beats_a_rival_that_only_drives_to_and_fro():
    play = plain("hard", "human", turns="volley").play
    while not play.outcome and play.game.round < 15:
        play_volley(play, {1: drive(0, 1 if play.game.round % 2 else -1, 18) + PASS})
    assert play.game.winners == [0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_takes_care_of_a_friend_who_stands_beside_its_only_rival(level):
    harm = []
    for seed in range(8):
        match = plain(
            level, "human", "human", places=((-60, 0), (60, 0), (60, 16)), teams=[0, 1, 0], seed=seed
        )
        for _ in range(6):
            play_turn(match) if match.turn.tank.seat == 0 else pass_turn(match)
        harm.append(match.field.tanks[0].blunders)
    assert mean(harm) < 2


def test_gentle_fires_plain_shells_and_spares_a_rival_who_is_behind():
    match = plain("gentle", "human")
    match.field.tanks[1].armour = 30
    events = [event for _ in range(12) for event in play_turn(match) + pass_turn(match)]
    assert {launch["ammo"] for launch in of_kind(events, "launch")} == {"high-explosive"}
    assert match.field.tanks[1].armour > 15


@pytest.mark.parametrize(("round_number", "armour"), [(1, 40), (70, 100)])
def test_gentle_hits_back_when_it_is_behind_or_the_match_drags_on(round_number, armour):
    match = plain("gentle", "human")
    match.round, match.field.tanks[0].armour = round_number, armour
    for _ in range(6):
        play_turn(match), pass_turn(match)
    assert match.field.tanks[1].armour < 80
