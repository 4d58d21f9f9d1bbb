from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playbench.rules.board_breaker.edition import RATE
from playbench.rules.board_breaker.hammer import ARC, FACE, SWING_TICKS, Swing
from playbench.rules.board_breaker.tumble import STAND, Body
from playbench.rules.board_breaker.views import state_of
from playbench.rules.rng import Rng
from tests.rules.board_breaker.swings import FULL, new_bout, of_kind, play, play_until, swing

LEVELS = st.integers(1, 4) | st.integers(1, 10_000)
RUNS = st.lists(st.tuples(st.integers(1, 70), st.integers(1, 90)), min_size=1, max_size=10)
"""Each swing's hold, and the pause after it, in ticks."""


def every_tick(run, seed, **levels):
    bout = new_bout(chance=Rng(seed), **levels)
    for hold, pause in [*run, (0, 300)]:
        for tick in range(hold + pause):
            yield bout, play(bout, 1, *{0: ["press"], hold: ["release"]}.get(tick, []))


def test_the_face_meets_the_standing_board_in_the_middle_of_the_swing():
    bout = new_bout()
    play(bout, FULL, "press")
    hit, ticks = play_until(bout, "hit", "release")
    assert 0.4 < ticks / SWING_TICKS < 0.6
    assert 607 <= hit["x"] < 611
    assert ARC[state_of(bout)["swing"]["place"]] == (hit["x"], hit["y"])


def test_hammer_and_board_rest_together_for_the_hit_stop():
    bout = new_bout()
    play(bout, FULL, "press")
    hit, _ = play_until(bout, "hit", "release")
    touching = state_of(bout)
    play(bout, round(hit["stop"] * RATE))
    assert hit["stop"] >= 0.05
    assert state_of(bout) == touching
    play(bout, 1)
    assert bout.board.body.x > 620


def test_a_full_hit_throws_the_board_to_the_floor_and_it_hops_home():
    bout = new_bout()
    play(bout, FULL, "press")
    bounce, _ = play_until(bout, "bounce", "release")
    assert bounce["y"] == pytest.approx(375)
    assert bout.board.body.angle > 0.1
    play_until(bout, "home")
    assert vars(bout.board.body) == vars(Body())


def test_a_board_knocked_well_away_is_missed():
    bout = new_bout()
    events = swing(bout, then=1) + swing(bout, hold=20, then=80)
    assert [event["kind"] for event in events if event["kind"] in ("hit", "miss")] == ["hit", "miss"]
    assert bout.board.health == pytest.approx(90.94)


def test_a_broken_board_cannot_be_hit():
    bout = new_bout(strength=4)
    events = swing(bout, then=1) + swing(bout, then=60)
    assert (len(of_kind("miss", events)), bout.purse.diamonds) == (1, 6)


@pytest.mark.parametrize("commands", [["release"], ["press", "cancel", "release"], ["jump"]])
def test_no_swing_comes_without_a_held_press(commands):
    bout = new_bout()
    assert [event for command in commands for event in play(bout, 60, command)] == []


def test_releases_in_mid_swing_wait_their_turn_as_one():
    bout = new_bout()
    swing(bout, then=1)
    swing(bout, hold=20, then=1)
    swing(bout, hold=3, then=1)
    play_until(bout, "swing")
    assert bout.swing.power == pytest.approx(42 * 20 / 53)
    assert of_kind("swing", play(bout, 200)) == []


@cache
def would_be_hit(x, y, angle):
    trial, body = Swing(1), Body()
    body.x, body.y, body.angle = x, y, angle
    return any(trial.step(body) for _ in range(SWING_TICKS))


@given(RUNS, st.integers(0, 999), LEVELS, LEVELS, st.integers(1, 4) | st.just(10**6))
def test_no_run_of_swings_leaves_the_board_out_of_reach_for_two_seconds(run, seed, strength, accuracy, tough):
    in_reach = 0
    for bout, events in every_tick(run, seed, strength=strength, accuracy=accuracy, toughness=tough):
        body = bout.board.body
        if of_kind("hit", events) or (not bout.board.broken and would_be_hit(body.x, body.y, body.angle)):
            in_reach = bout.tick
        assert bout.tick - in_reach <= 2 * RATE
    assert bout.board.phase == "standing"


@given(RUNS, st.integers(0, 999), LEVELS)
def test_the_board_stays_in_view_and_out_of_floor_and_bricks_and_no_hit_crosses_air(run, seed, strength):
    for bout, events in every_tick(run, seed, strength=strength, toughness=10**6):
        body = bout.board.body
        for x, y in body.corners():
            assert 560 < x < 870
            assert 40 < y < 375 + 1e-6
            assert not (STAND.left + 4 < x < STAND.right - 4 and y > STAND.top + 4)
        for hit in of_kind("hit", events):
            assert any(body.covers(hit["x"], hit["y"] + up) for up in FACE)
