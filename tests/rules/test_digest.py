from array import array
from math import nextafter

import pytest

from playbench.rules.digest import digest
from playbench.rules.rng import Rng


def test_a_digest_is_the_same_everywhere():
    assert digest([(1.0, -2.5), "a", array("f", [0.1]), Rng(7)]) == "e5f5243c332ecc57"


def test_a_number_counts_by_its_value():
    assert digest([(3, True, -0.0)]) == digest([[3.0, 1.0, 0]])


@pytest.mark.parametrize(
    "other",
    [
        [(1.0, nextafter(2, 3))],
        [(2.0, 1.0)],
        [(1.0, 2.0, 0.0)],
        [(1.0,), (2.0,)],
        [(1.0, 2.0), ()],
        [(1.0, 2.0), "a"],
    ],
)
def test_any_difference_shows(other):
    assert digest(other) != digest([(1.0, 2.0)])


def test_a_random_draw_shows():
    rng = Rng(1)
    before = digest([rng])
    rng.fraction()
    assert digest([rng]) != before
