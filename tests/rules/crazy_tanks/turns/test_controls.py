import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.game import Command
from tests.rules.crazy_tanks.firing_range import (
    of_kind,
    plain,
    play_turn,
    press,
    release_at,
    wait,
    waste_turn,
)


@pytest.mark.parametrize(("ticks", "power"), [(1, 0.15), (120, 18), (400, 60), (667, 100), (2000, 100)])
def test_the_charge_rises_from_zero_and_holds_at_full(ticks, power):
    match = plain()
    press(match, "charge")
    wait(match, ticks - 1)
    press(match, "fire")
    assert [event["power"] for event in of_kind(match.frame().events, "release")] == [approx(power)]


def test_a_tap_within_one_tick_fires_once_at_the_lowest_speed():
    match = plain()
    match.step([Command("charge"), Command("fire"), Command("charge"), Command("fire")])
    events = play_turn(match)
    assert len(of_kind(events, "launch")) == 1
    assert map_distance(of_kind(events, "blast")[0]["position"], (-60, 0, 0)) == approx(26, abs=1)


def test_a_cancelled_charge_does_not_fire_and_the_next_starts_from_zero():
    match = plain()
    before = match.digest()
    press(match, "charge")
    wait(match, 200)
    press(match, "cancel")
    press(match, "fire")
    assert (match.phase, match.digest()) == ("aiming", before)
    release_at(match, 9)
    assert match.frame().state["charge"] == approx(9)


def test_the_gold_band_does_not_snap():
    match = plain()
    release_at(match, 48)
    state = match.frame().state
    assert (state["tanks"][0]["power"], state["charge"]) == (50, approx(48))


def test_charging_locks_everything_even_what_was_held():
    match = plain("human", "human", "human")
    match.step([Command("drive", 1, 0), Command("turn", 1, 1)])
    before = match.frame().state["tanks"]
    press(match, "charge")
    for name in ("drive", "turn", "bearing", "elevation", "power", "ammo", "target"):
        press(match, name, 2, 1)
    frame = match.frame()
    assert (frame.state["tanks"], frame.events) == (before, [])


def test_the_shell_leaves_its_own_muzzle_after_the_wind_up():
    match = plain(profile=lambda x: 40 + x / 4)
    waste_turn(match)
    release_at(match, 30)
    wait(match, 95)
    assert match.phase == "windup"
    wait(match, 1)
    state = match.frame().state
    tank = state["tanks"][1]
    assert tank["normal"] == approx((-0.2425, 0.9701, 0), abs=1e-4)
    assert tank["aim"][1] == approx(0.5**0.5)
    muzzle = [
        p + 4.2 * n + 7.6 * a for p, n, a in zip(tank["position"], tank["normal"], tank["aim"], strict=True)
    ]
    assert state["shells"][0]["position"] == approx(muzzle)


def test_choosing_a_rival_only_faces_it():
    match = plain("human", "human", "human", places=((0, 0), (60, 0), (0, 70)))
    press(match, "target", 2)
    tank = match.turn.tank
    assert (tank.bearing, tank.elevation, tank.power, tank.target) == (approx(180), 45, 50, 2)


@pytest.mark.parametrize(
    ("name", "asked", "got"),
    [
        ("elevation", 0, 10),
        ("elevation", 90, 80),
        ("power", -5, 0),
        ("power", 500, 100),
        ("bearing", -90, 270),
    ],
)
def test_sliders_keep_to_their_range(name, asked, got):
    match = plain()
    press(match, name, asked)
    assert match.frame().state["tanks"][0][name] == got


def test_a_tap_on_the_aim_pad_is_fine_and_a_hold_is_fast():
    match = plain()
    press(match, "turn", 1, 0)
    wait(match, 11)
    assert match.turn.tank.bearing == approx(90.5, abs=0.1)
    wait(match, 228)
    assert match.turn.tank.bearing == approx(181, abs=1)


@pytest.mark.parametrize(
    "command",
    [
        *(Command("ammo", index) for index in (-1, 1.5, 6)),
        *(Command("target", seat) for seat in (-1, 0, 0.5, 2)),
        Command("fire"),
    ],
)
def test_a_command_that_cannot_be_obeyed_changes_nothing(command):
    match = plain()
    before = match.frame()
    match.step([command])
    assert match.frame() == before


@pytest.mark.parametrize("before", [[], [Command("drive", 1, 0)], [Command("charge")]])
def test_passing_ends_the_turn_without_a_shot_and_fire_still_burns(before):
    match = plain()
    match.field.fires.light(60, 0, 0)
    match.step(before)
    match.step([Command("pass"), Command("fire")])
    kinds = [event["kind"] for event in play_turn(match)]
    assert (kinds, match.turn.tank.seat) == (["ignite", "pass", "damage", "turn", "preview"], 1)


def test_an_ai_on_turn_ignores_the_page():
    left_alone, meddled = plain("normal", "human"), plain("normal", "human")
    while left_alone.turn.tank.seat == 0:
        left_alone.step(())
        meddled.step([Command("drive", 1, 0), Command("bearing", 3), Command("cancel")])
    assert meddled.digest() == left_alone.digest()


@given(st.integers(0, 3000))
def test_time_that_a_human_lets_pass_changes_nothing(ticks):
    match = plain()
    before = match.frame(), match.digest()
    wait(match, ticks)
    assert (match.frame(), match.digest()) == before
