from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playbench.rules.board_breaker.edition import FIRST, RATE
from playbench.rules.board_breaker.hammer import Swing, face_at
from playbench.rules.board_breaker.physics import Body
from playbench.rules.board_breaker.views import state_of
from playbench.rules.rng import Rng
from tests.rules.board_breaker.swings import FULL, new_game, of_kind, play, play_until, swing

LEVELS = st.integers(1, 4) | st.integers(1, 10_000)
RUNS = st.lists(st.tuples(st.integers(1, 70), st.integers(1, 90)), min_size=1, max_size=10)
"""Each swing's hold, and the pause after it, in ticks."""


LEFT, RIGHT, TOP = FIRST.physics.stand


def every_tick(run, seed, **levels):
    game = new_game(rng=Rng(seed), **levels)
    for hold, pause in [*run, (0, 300)]:
        for tick in range(hold + pause):
            yield game, play(game, 1, *{0: ["press"], hold: ["release"]}.get(tick, []))


def test_the_face_meets_the_standing_board_in_the_middle_of_the_swing():
    game = new_game()
    play(game, FULL, "press")
    hit, ticks = play_until(game, "hit", "release")
    assert 0.4 < ticks / FIRST.hammer.swing_ticks < 0.6
    assert 607 <= hit["x"] < 611
    assert face_at(FIRST.hammer, state_of(game)["swing"]["place"]) == (hit["x"], hit["y"])


def test_hammer_and_board_rest_together_for_the_hit_stop():
    game = new_game()
    play(game, FULL, "press")
    hit, _ = play_until(game, "hit", "release")
    touching = state_of(game)
    play(game, round(hit["stop"] * RATE))
    assert hit["stop"] >= 0.05
    assert state_of(game) == touching
    play(game, 1)
    assert game.board.body.x > 620


def test_a_full_hit_throws_the_board_to_the_floor_and_it_hops_home():
    game = new_game()
    play(game, FULL, "press")
    bounce, _ = play_until(game, "bounce", "release")
    assert bounce["y"] == pytest.approx(375)
    assert game.board.body.angle > 0.1
    play_until(game, "home")
    assert vars(game.board.body) == vars(Body(FIRST.physics))


def test_a_board_knocked_well_away_is_missed():
    game = new_game()
    events = swing(game, then=1) + swing(game, hold=20, then=80)
    assert [event["kind"] for event in events if event["kind"] in ("hit", "miss")] == ["hit", "miss"]
    assert game.board.health == pytest.approx(90.94)


def test_a_broken_board_cannot_be_hit():
    game = new_game(strength=4)
    events = swing(game, then=1) + swing(game, then=60)
    assert (len(of_kind("miss", events)), game.wallet.diamonds) == (1, 6)


@pytest.mark.parametrize("commands", [["release"], ["press", "cancel", "release"], ["jump"]])
def test_no_swing_comes_without_a_held_press(commands):
    game = new_game()
    assert [event for command in commands for event in play(game, 60, command)] == []


def test_releases_in_mid_swing_wait_their_turn_as_one():
    game = new_game()
    swing(game, then=1)
    swing(game, hold=20, then=1)
    swing(game, hold=3, then=1)
    play_until(game, "swing")
    assert game.swing.power == pytest.approx(42 * 20 / 53)
    assert of_kind("swing", play(game, 200)) == []


@cache
def would_be_hit(x, y, angle):
    trial, body = Swing(FIRST.hammer, 1), Body(FIRST.physics)
    body.x, body.y, body.angle = x, y, angle
    return any(trial.step(body) for _ in range(FIRST.hammer.swing_ticks))


@given(RUNS, st.integers(0, 999), LEVELS, LEVELS, st.integers(1, 4) | st.just(10**6))
def test_no_run_of_swings_leaves_the_board_out_of_reach_for_two_seconds(run, seed, strength, accuracy, tough):
    in_reach = 0
    for game, events in every_tick(run, seed, strength=strength, accuracy=accuracy, toughness=tough):
        body = game.board.body
        if of_kind("hit", events) or (not game.board.broken and would_be_hit(body.x, body.y, body.angle)):
            in_reach = game.tick
        assert game.tick - in_reach <= 2 * RATE
    assert game.board.phase == "standing"


@given(RUNS, st.integers(0, 999), LEVELS)
def test_the_board_stays_in_view_and_out_of_floor_and_bricks_and_no_hit_crosses_air(run, seed, strength):
    for game, events in every_tick(run, seed, strength=strength, toughness=10**6):
        body = game.board.body
        for x, y in body.corners():
            assert 560 < x < 870
            assert 40 < y < 375 + 1e-6
            assert not (LEFT + 4 < x < RIGHT - 4 and y > TOP + 4)
        for hit in of_kind("hit", events):
            assert any(body.covers(hit["x"], hit["y"] + up) for up in (-15, 0, 15))
