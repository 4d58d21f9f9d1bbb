from math import nextafter

import pytest

from playbench.rules.digest import digest


def test_a_digest_is_the_same_everywhere():
    assert digest([1.0, -2.5, 0.1]) == "191a0f2831810683"
    assert digest([]) == "0000000000000001"


def test_whole_numbers_and_flags_count_as_floats():
    assert digest(iter([3, True])) == digest([3.0, 1.0])


@pytest.mark.parametrize("other", [[1.0, nextafter(2, 3)], [2.0, 1.0], [1.0, 2.0, 0.0], [1.0]])
def test_any_difference_shows(other):
    assert digest(other) != digest([1.0, 2.0])
