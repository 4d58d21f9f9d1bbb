from collections import Counter
from copy import deepcopy
from math import nextafter

import pytest

from playbench.rules.rng import Rng
from tests.rules.loaded_dice import Always

ALMOST_ONE = nextafter(1, 0)


def draws(chance):
    return [chance.fraction() for _ in range(3)]


def test_a_seed_gives_the_same_numbers_everywhere():
    assert draws(Rng(0)) == [0.8444218515250481, 0.7579544029403025, 0.420571580830845]


@pytest.mark.parametrize(("fraction", "number"), [(0, -2), (0.25, 0), (0.5, 2)])
def test_between(fraction, number):
    assert Always(fraction).between(-2, 6) == number


@pytest.mark.parametrize(
    ("fraction", "odds", "happens"),
    [(0, 0, False), (0.29, 0.3, True), (0.3, 0.3, False), (ALMOST_ONE, 1, True)],
)
def test_happens(fraction, odds, happens):
    assert Always(fraction).happens(odds) == happens


@pytest.mark.parametrize(("fraction", "item"), [(0, "a"), (0.33, "a"), (0.34, "b"), (ALMOST_ONE, "c")])
def test_pick_shares_the_range_evenly(fraction, item):
    assert Always(fraction).pick("abc") == item


def test_every_order_is_as_likely_and_the_original_is_kept():
    chance, items = Rng(1), [1, 2, 3]
    orders = Counter(tuple(chance.shuffled(items)) for _ in range(6000))
    assert list(orders.values()) == pytest.approx([1000] * 6, rel=0.1)
    assert items == [1, 2, 3]


def test_a_stream_depends_on_its_seed_and_its_name_alone():
    busy, calm = Rng(1), Rng(1)
    draws(busy), draws(busy.stream("spawns"))
    assert draws(busy.stream("offers")) == draws(calm.stream("offers"))
    others = [Rng(1), Rng(1).stream("spawns"), Rng(2).stream("offers")]
    assert draws(calm.stream("offers")) not in map(draws, others)


def test_a_copy_draws_alike_and_apart():
    chance = Rng(1)
    draws(chance)
    twin = deepcopy(chance)
    assert draws(twin) == draws(chance)
