import math

import pytest
from pytest import approx

from playbench.rules import trig

ANGLES = [step / 37 for step in range(-1500, 1500)] + [quarter * math.pi / 2 for quarter in range(-8, 9)]


@pytest.mark.parametrize("name", ["sin", "cos"])
def test_waves_match_the_platforms(name):
    ours, theirs = getattr(trig, name), getattr(math, name)
    assert max(abs(ours(angle) - theirs(angle)) for angle in [*ANGLES, 12345.678]) < 1e-9


@pytest.mark.parametrize("size", [1e-200, 1, 1e200])
def test_atan2_matches_the_platforms_all_the_way_round(size):
    points = [(size * math.sin(angle), size * math.cos(angle)) for angle in ANGLES]
    assert max(abs(trig.atan2(y, x) - math.atan2(y, x)) for y, x in points) < 1e-9


@pytest.mark.parametrize(("y", "x"), [(0, 0), (0, 2), (2, 0), (0, -2), (-2, 0), (1, 1), (-1, -1)])
def test_atan2_on_the_axes_and_diagonals(y, x):
    assert trig.atan2(y, x) == approx(math.atan2(y, x), abs=1e-9)


def test_the_last_bits_are_the_same_everywhere():
    assert [trig.sin(1.0), trig.cos(100.0), trig.atan2(2.0, -3.0)] == [
        0.8414709848086585,
        0.8623188722890516,
        2.553590050042131,
    ]


def test_wrap_keeps_the_direction():
    for angle in ANGLES:
        wrapped = trig.wrap(angle)
        assert abs(wrapped) <= math.pi + 1e-12
        assert math.remainder(wrapped - angle, math.tau) == approx(0, abs=1e-12)


def test_length():
    assert trig.length(-3, 4) == 5


@pytest.mark.parametrize(("value", "clamped"), [(-5, -1), (-1, -1), (0.5, 0.5), (2, 2), (math.inf, 2)])
def test_clamp(value, clamped):
    assert trig.clamp(value, -1, 2) == clamped
