from collections import Counter
from math import nextafter

import pytest

from playbench.rules.chance import Chance

ALMOST_ONE = nextafter(1, 0)


def always(fraction):
    return Chance(lambda: fraction)


def draws(chance):
    return [chance.fraction() for _ in range(3)]


def test_a_seed_gives_the_same_numbers_everywhere():
    assert draws(Chance.seeded(1)) == [0.13436424411240122, 0.8474337369372327, 0.763774618976614]


@pytest.mark.parametrize(("fraction", "number"), [(0, -2), (0.25, 0), (0.5, 2)])
def test_between(fraction, number):
    assert always(fraction).between(-2, 6) == number


@pytest.mark.parametrize(
    ("fraction", "odds", "happens"),
    [(0, 0, False), (0.29, 0.3, True), (0.3, 0.3, False), (ALMOST_ONE, 1, True)],
)
def test_happens(fraction, odds, happens):
    assert always(fraction).happens(odds) == happens


@pytest.mark.parametrize(("fraction", "item"), [(0, "a"), (0.33, "a"), (0.34, "b"), (ALMOST_ONE, "c")])
def test_pick_shares_the_range_evenly(fraction, item):
    assert always(fraction).pick("abc") == item


def test_every_order_is_as_likely_and_the_original_is_kept():
    chance, items = Chance.seeded(1), [1, 2, 3]
    orders = Counter(tuple(chance.shuffled(items)) for _ in range(6000))
    assert list(orders.values()) == pytest.approx([1000] * 6, rel=0.1)
    assert items == [1, 2, 3]


def test_drawing_from_a_fork_does_not_shift_its_parent():
    busy, calm = Chance.seeded(1), Chance.seeded(1)
    forked = draws(busy.fork())
    unused = calm.fork()
    assert draws(busy) == draws(calm) != forked
    assert draws(unused) == forked
