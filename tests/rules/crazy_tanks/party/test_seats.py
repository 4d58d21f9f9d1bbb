"""Seat, team, colour and chassis are four things."""

from itertools import combinations

import pytest
from pytest import approx

import playbench
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, SEABED
from tests.rules.crazy_tanks.firing_range import island, of_kind, plain, play_turn, press, shoot_at

FOUR_PLACES = ((-60, 0), (60, 0), (0, 70), (0, -70))
PARTIES = {
    "ridge": (4, {}),
    "atoll": (6, {}),
    "volcano": (4, {"teams": [0, 1, 0, 1]}),
    "twin-peaks": (6, {"teams": [0, 1, 2, 0, 1, 2], "rules": "high-tide"}),
    "archipelago": (4, {"rules": "high-tide"}),
    "canyon": (5, {"teams": [1, 0, 1, 0, 0]}),
}


def two_teams(*players):
    return plain(*players, *["human"] * (4 - len(players)), places=FOUR_PLACES, teams=[0, 0, 1, 1])


@pytest.mark.parametrize("kind", FIRST.islands)
def test_a_party_plays_to_a_result_and_its_replay_verifies(kind, tmp_path):
    count, choices = PARTIES[kind]
    setup = {"tanks": (list(FIRST.chassis) * 2)[:count], "island": kind, **choices}
    game = playbench.start("crazy-tanks", 2, setup, players=["hard"] * count)
    while not game.outcome and game.seconds < 1800:
        game.step(seconds=60)
    assert len({tank["team"] for tank in game.view()["tanks"] if tank["alive"]}) == 1
    game.save(tmp_path / "party.replay")
    assert playbench.verify(tmp_path / "party.replay")


@pytest.mark.parametrize("kind", FIRST.islands)
def test_every_island_has_six_level_starts_well_apart(kind):
    field = island(3, *["human"] * 6, island=kind).field
    assert [tank.position[1] for tank in field.tanks] == approx([16.8] * 6, abs=0.2)
    assert min(tank.normal[1] for tank in field.tanks) > 0.99
    assert min(map_distance(a.position, b.position) for a, b in combinations(field.tanks, 2)) > 44
    heights = field.terrain.heights
    border = [*heights[:COLUMNS], *heights[-COLUMNS:], *heights[::COLUMNS], *heights[COLUMNS - 1 :: COLUMNS]]
    assert set(border) == {SEABED}


@pytest.mark.parametrize(
    ("setup", "colours"),
    [
        ({"tanks": ["bolt", "jade", "ember"]}, "violet green red"),
        ({"tanks": ["jade", "jade", "ember"]}, "green violet red"),
        ({"tanks": ["bolt"] * 6}, "violet green red yellow pink blue"),
        ({"tanks": ["jade", "jade"], "colours": ["pink", "red"]}, "pink red"),
    ],
)
def test_a_tank_has_its_chassis_colour_unless_that_is_taken_or_another_is_chosen(setup, colours):
    tanks = plain(*["human"] * len(setup["tanks"]), places=[(x, 0) for x in range(-90, 90, 30)], **setup)
    shown = [(tank["tank"], tank["colour"]) for tank in tanks.frame().state["tanks"]]
    assert shown == list(zip(setup["tanks"], colours.split(), strict=True))


def test_a_setup_without_teams_or_colours_is_stored_without_them():
    assert plain().play.config["setup"] == {"tanks": ["jade", "ember"], "island": "any", "rules": "classic"}


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ({"teams": [0, 1, 1]}, "one for each of the 2 tanks"),
        ({"teams": 2}, "one for each of the 2 tanks"),
        ({"teams": [1, 1]}, "not all the same"),
        ({"teams": [0, "1"]}, "numbers from 0 to 1"),
        ({"colours": ["red", "red"]}, "same colour"),
        ({"colours": ["red", []]}, "choose one of green"),
    ],
)
def test_bad_teams_and_colours_are_refused(bad, complaint):
    with pytest.raises(ValueError, match=complaint):
        plain(**bad)


def test_a_friend_cannot_be_faced_but_can_be_hurt_and_that_counts_for_nothing():
    match = two_teams()
    gunner, friend, *_ = match.field.tanks
    press(match, "target", 1)
    assert [tank.target for tank in match.field.tanks] == [2, 2, 0, 0]
    shoot_at(match, (60, 27, 0))
    assert (friend.armour, gunner.dealt, gunner.hits) == (73, 0, 0)


def test_the_match_ends_when_one_team_is_left_and_its_fallen_win_too():
    match = two_teams()
    fallen, _, *rivals = match.field.tanks
    for tank in (fallen, *rivals):
        tank.armour = 1
    events = [*shoot_at(match, (0, 27, 70)), *shoot_at(match, (-60, 27, 0))]
    assert match.outcome is None
    events += shoot_at(match, rivals[1].position, elevation=80)
    while not match.outcome:
        events += shoot_at(match, rivals[1].position)
    assert [event["decisive"] for event in of_kind(events, "destroyed")] == [False, False, True]
    assert [match.outcome_for([seat]) for seat in range(4)] == ["win", "win", "loss", "loss"]
    assert (match.winner, match.play.figures()["won"]) == (1, 1)


def test_the_ai_leaves_a_friend_alone_however_easy_the_prey():
    match = two_teams("hard")
    match.field.tanks[1].armour = 5
    play_turn(match)
    assert match.field.tanks[0].target in (2, 3)
    assert match.field.tanks[1].armour == 5
