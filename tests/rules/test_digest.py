from array import array
from copy import deepcopy
from math import nextafter

import pytest

from playbench.rules.board_breaker.hammer import Swing
from playbench.rules.digest import digest
from playbench.rules.rng import Rng


def test_a_digest_is_the_same_everywhere():
    assert digest([1.0, -2.5, "a", None, {"b": array("f", [0.1])}]) == "e4a650f1928d09cc"


def test_a_number_counts_by_its_value():
    assert digest([3, True, -0.0]) == digest([3.0, 1.0, 0])


@pytest.mark.parametrize(
    "other", [[1.0, nextafter(2, 3)], [2.0, 1.0], [1.0, 2.0, 0.0], [1.0], [[1.0], 2.0], [1.0, 2.0, None]]
)
def test_any_difference_shows(other):
    assert digest(other) != digest([1.0, 2.0])


def test_a_draw_of_chance_shows():
    chance = Rng(1)
    before = digest(chance)
    chance.fraction()
    assert digest(chance) != before


def test_any_field_shows_unless_it_is_none():
    swing, grown = Swing(1), Swing(1)
    grown.added_later = None
    assert digest(grown) == digest(swing)
    grown.added_later = 0
    assert digest(grown) != digest(swing)


def test_one_thing_held_twice_differs_from_two_alike():
    swing = Swing(1)
    assert digest([swing, swing]) == digest(deepcopy([swing, swing])) != digest([swing, Swing(1)])


@pytest.mark.parametrize("thing", [lambda: 0, iter([]), (tick for tick in [1]), {1}, Swing(1).step])
def test_what_cannot_be_copied_or_compared_is_refused(thing):
    with pytest.raises(TypeError, match="plain data"):
        digest([thing])
