from functools import cache
from itertools import pairwise
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from playbench.rules.crazy_tanks import landing
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.geometry import Ball, along, offset
from playbench.rules.crazy_tanks.physics.ballistics import STEP, Arc, sweep
from playbench.rules.crazy_tanks.physics.wind import STILL, Wind
from playbench.rules.crazy_tanks.views.preview import touchdown
from playbench.rules.game import Command
from tests.rules.crazy_tanks.firing_range import (
    Watched,
    island,
    of_kind,
    opened,
    plain,
    play_turn,
    press,
    release_at,
    terrain_of,
    waste_turn,
)

bearings, elevations, powers = st.floats(0, 360), st.floats(10, 80), st.floats(0, 100)


def shot_in(wind, power=45, elevation=45):
    """Where the circle is, and where the shell falls."""
    match = plain(places=((-60, 0), (0, 70)))
    match.wind = wind
    match.step([Command("bearing", 90), Command("power", power), Command("elevation", elevation)])
    (preview,) = of_kind(match.frame().events, "preview")
    release_at(match, power)
    return preview["landing"], of_kind(play_turn(match), "blast")[0]["position"]


@pytest.mark.parametrize(("power", "elevation"), [(3, 10), (45, 45), (75, 20), (99, 80)])
def test_in_still_air_the_shell_lands_on_the_circle(power, elevation):
    circle, fell = shot_in(STILL, power, elevation)
    assert fell == approx(circle, abs=1e-6)


def test_crosswinds_move_the_shell_and_leave_the_circle():
    (circle, south), (same_circle, north) = shot_in(Wind(0, 6, 6)), shot_in(Wind(0, -6, 6))
    assert circle == same_circle
    assert (south[2], north[2]) == approx((8.9, -8.9), abs=0.2)


def test_stronger_wind_and_longer_flight_drift_more():
    drift = shot_in(Wind(0, 4, 4))[1][2]
    assert shot_in(Wind(0, 8, 8))[1][2] == approx(2 * drift, rel=1e-3)
    assert shot_in(Wind(0, 4, 4), elevation=75)[1][2] > 1.6 * drift


def test_wind_holds_through_a_shot_and_changes_with_the_turn():
    match = island(1, "human", "human")
    wind = match.wind
    release_at(match, 40)
    while match.turn.tank.seat == 0:
        assert match.wind == wind
        match.step(())
    assert match.wind != wind


def test_a_flight_matches_the_textbook():
    contact, seconds = touchdown(
        Arc((-100, 25.001, 0), (30, 30, 0), STILL, FIRST.ballistics), terrain_of(lambda _: 25)
    )
    assert (contact.position[0] + 100, seconds) == approx((2 * 30 * 30 / 9.81, 2 * 30 / 9.81), abs=0.01)


def test_the_preview_ignores_tanks_and_rocks():
    def circle(**things):
        match = plain(**things)
        press(match, "power", 49.5)
        return of_kind(match.frame().events, "preview")[0]["landing"]

    assert (
        circle(props=[("rock", 56, 0)]) == circle(places=((-60, 0), (100, 0))) == approx((60, 25, 0), abs=3)
    )


@pytest.mark.parametrize("shot", [(20, 45, 50), (-100, 200, 500), (250, 10, 0)])
def test_a_bot_is_told_the_landing_that_a_player_is_shown(shot):
    match = island(1, "human", "human")
    told = landing(match.play.view(0), *shot)
    match.step([Command(*setting) for setting in zip(("bearing", "elevation", "power"), shot, strict=True)])
    assert told == of_kind(match.frame().events, "preview")[0]["landing"]


def test_the_mark_is_where_a_tank_s_own_last_shell_fell():
    match = plain()
    (blast,) = of_kind(waste_turn(match), "blast")
    assert [tank["mark"] for tank in match.frame().state["tanks"]] == [blast["position"], None]


@given(st.floats(0.01, 0.49))
def test_a_step_cannot_jump_a_knife_edge_or_graze_through_a_ball(before):
    start, end = (-before, 11.99, 0.5), (0.5 - before, 11.99, 0.5)
    assert sweep(start, end, terrain_of(lambda x: 12 if x == 0 else 10)).position[0] == approx(
        -0.005, abs=0.001
    )
    ball = Ball(0, 7.99, 0.5, 4.00001)
    assert sweep(start, end, terrain_of(lambda _: 1), [ball]).ball == ball


@cache
def three_way(seed):
    return opened(seed, "human", "human", "human")


@settings(max_examples=60)
@given(st.integers(1, 3), bearings, elevations, powers, st.floats(-7, 7))
def test_no_shell_tunnels(seed, bearing, elevation, power, gust):
    """Checked at eight points a tick, on ground that is cratered and with rocks and rivals about."""
    match = Watched(three_way(seed).copy())
    field = match.field
    field.terrain.dig(-15, 0, 23, 22, FIRST.terrain.bedrock)
    balls = field.obstacles(but=match.turn.tank)
    match.wind = Wind(gust, -gust, abs(gust) * 2**0.5)
    match.step([Command("bearing", bearing), Command("elevation", elevation)])
    release_at(match, power)
    while match.phase == "windup":
        match.step(())
    (shell,) = match.salvo.shells
    ground = terrain_of(lambda _: 0)
    ground.heights = field.terrain.heights[:]
    play_turn(match)
    fell = field.tanks[0].mark
    path = [*(shell.arc.position_at(tick * STEP) for tick in range(shell.ticks)), fell]
    for start, end in pairwise(path):
        for eighth in range(1, 9) if start[1] < field.terrain.peak + 8 else ():
            x, y, z = point = along(start, offset(start, end), eighth / 8)
            assert y > max(0, ground.height(x, z)) - 0.02
            assert all(dist(point, ball[:3]) > ball.radius - 0.02 for ball in balls if abs(ball.x - x) < 6)
    gaps = [dist(fell, ball[:3]) - ball.radius for ball in [*balls, field.tanks[0].ball]]
    assert min(fell[1] - max(0, ground.height(fell[0], fell[2])), *gaps) < 0.02
