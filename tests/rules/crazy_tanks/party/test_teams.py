"""The order of turns, what is left for a player who is out, and the awards."""

import pytest

import playbench
from playbench.rules.game import Command
from playbench.worker.frames import Frames
from tests.rules.crazy_tanks.firing_range import of_kind, plain, play_turn, press, shoot_at

PLACES = [(x, z) for x in (-60, 0, 60) for z in (-40, 40)]


def party(count, **setup):
    return plain(*["human"] * count, places=PLACES, **setup)


def knock_out(match, *seats):
    for seat in seats:
        match.field.hurt(match.field.tanks[seat], 100, "blast", 0)


def turns(match, count):
    """Passes so many turns, and gives the round and the seat of each."""
    order = []
    for _ in range(count):
        order.append((match.round, match.turn.tank.seat))
        press(match, "pass")
        play_turn(match)
    return order


@pytest.mark.parametrize(
    ("teams", "order"), [([0, 0, 1, 1], [0, 2, 1, 3]), ([2, 2, 0, 0, 1, 1], [0, 2, 4, 1, 3, 5])]
)
def test_teams_take_turns_about_however_they_are_seated(teams, order):
    assert turns(party(len(teams), teams=teams), 2 * len(teams)) == [
        (n, seat) for n in (1, 2) for seat in order
    ]


def test_they_still_alternate_when_one_is_outnumbered():
    match = party(4, teams=[0, 0, 1, 1])
    knock_out(match, 3)
    assert turns(match, 7) == [(1, 0), (1, 2), (1, 1), (2, 2), (2, 0), (2, 2), (2, 1)]


def openers(match, losses):
    """Plays a round for each list of the seats' losses, and gives the seat that opens after each."""
    for lost in losses:
        for tank, amount in zip(match.field.tanks, lost, strict=True):
            match.field.hurt(tank, amount, "blast", tank.seat)
        turns(match, len(lost))
        yield match.turn.tank.seat


def test_in_a_duel_whoever_lost_less_in_a_round_opens_the_next():
    assert [*openers(party(2, tuning={}), [(0, 0), (40, 10), (0, 0), (1, 2)])] == [0, 1, 1, 0]
    assert [*openers(party(3, tuning={}), [(40, 10, 0)])] == [0]


def test_a_round_that_is_level_goes_by_lot():
    assert 12 < sum(openers(party(2, tuning={}), [(1, 1)] * 40)) < 28


def crates(match):
    return [(crate.position[0], crate.position[2]) for crate in match.field.scenery.of("crate")]


def test_a_player_who_is_out_chooses_where_the_next_crate_falls():
    match = party(3)
    knock_out(match, 2)
    match.play.step([Command("drop", 5, 5, seat=2), Command("drop", 9, 9, seat=1)])
    match.play.step([Command("drop", 10, 20, seat=2), Command("drop", 500, 0, seat=2)])
    wishes = [Frames(match.play, [seat]).next((), 0)["state"]["tanks"][2]["wish"] for seat in (0, 2)]
    assert wishes == [None, (10, 25, 20)]
    assert (turns(match, 1), crates(match)) == ([(1, 0)], [])
    assert (turns(match, 3), crates(match)) == ([(1, 1), (2, 0), (2, 1)], [(10, 20)])


def test_those_who_are_out_drop_one_crate_a_round_in_rotation_until_they_have_none():
    match = party(4)
    knock_out(match, 2, 3)
    for _ in range(8):
        match.play.step([Command("drop", seat, 0, seat) for seat in (2, 3)])
        turns(match, 2)
    assert crates(match) == [(2, 0), (3, 0)] * 3


def test_a_program_drops_a_crate_for_its_seat_that_is_out():
    game = playbench.start("crazy-tanks", 1, {"island": "volcano"}, players=["python", "easy", "easy"])
    while game.view(0)["tanks"][0]["alive"]:
        game.step([Command("elevation", 80), Command("ammo", 4), Command("charge"), Command("fire")], 1)
    assert of_kind(game.step([Command("drop", 0, 0)], 60), "drop")


def test_the_result_has_the_team_s_win_and_an_award_of_its_own_for_each():
    match = party(4, teams=[0, 1, 0, 1])
    assert match.frame().state["awards"] == []
    match.field.tanks[1].armour, match.field.tanks[3].armour = 60, 1
    shoot_at(match, (-60, 27, 40))
    shoot_at(match, (-60, 27, 40), elevation=80)
    match.field.tanks[1].armour = 0
    match.field.tanks[1].fate = "wrecked"
    shoot_at(match, (0, 27, 40))
    state = match.frame().state
    assert state["winners"] == [0, 2]
    assert [(award["id"], award["value"]) for award in state["awards"]] == [
        ("wrecker", 27),
        ("oops", match.field.tanks[1].blunders),
        ("finisher", 1),
        ("survivor", 1),
    ]
