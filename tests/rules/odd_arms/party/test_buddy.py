"""Bots as friends."""

from math import hypot

import pytest

from playbench.bots.odd_arms import BOTS
from playbench.rules.game import Command
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.playthrough import Playthrough
from tests.rules.odd_arms.scenes import of


def beside(bot):
    """A person whom nothing hurts, and a bot."""
    game = Playthrough(
        DEFINITION, {"seed": 1, "setup": {"friends": ["frog"]}, "players": ["human", bot]}, BOTS
    )
    game.game.players[0].hero.protect(99)
    return game, *game.game.players


def played(game, seconds, *commands):
    return [*game.step(commands), *(event for _ in range(round(seconds * 60)) for event in game.step())]


def test_the_buddy_keeps_near_and_out_of_the_way():
    game, own, buddy = beside("buddy")
    played(game, 6, Command("move", -1, -1))
    assert 1.5 < hypot(own.hero.x - buddy.hero.x, own.hero.z - buddy.hero.z) < 9


def test_the_buddy_seldom_hides_a_friend_who_stands_still():
    game, own, buddy = beside("buddy")
    own.hero.x = own.hero.z = 0.0
    hidden = 0
    for _ in range(600):
        game.step()
        hidden += hypot(buddy.hero.x, buddy.hero.z) < 1.5
    assert hidden < 30


@pytest.mark.parametrize("bot", ["buddy", "casual", "skilled"])
def test_a_bot_comes_to_wind_a_friend_up(bot):
    game, own, _ = beside(bot)
    own.hero.x, own.hero.hp = -15.0, 0
    assert [event["by"] for event in of("wound-up", played(game, 8))] == [1]


def test_a_bot_that_is_down_crawls_to_its_friend():
    game, _, buddy = beside("buddy")
    buddy.hero.x, buddy.hero.hp = 6.0, 0
    assert [event["by"] for event in of("wound-up", played(game, 6))] == [0]


def test_the_buddy_saves_its_nova_to_join_a_friends():
    game, own, buddy = beside("buddy")
    own.score.energy = buddy.score.energy = 100
    assert of("nova", played(game, 3)) == []
    assert [event["seats"] for event in of("joined-nova", played(game, 1, Command("nova")))] == [[0, 1]]


def test_the_buddy_takes_a_seat_over_and_hands_it_back():
    game, _, friend = beside("human")
    game.seat(1, BOTS["buddy"])
    played(game, 1, Command("dash", seat=1))
    assert (friend.hero.dashes, friend.hero.pace) == (0, pytest.approx(1))
    del game.players[1]
    played(game, 1, Command("move", seat=1), Command("dash", seat=1))
    assert (friend.hero.dashes, friend.hero.pace) == (1, 0)
