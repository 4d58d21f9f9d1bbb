import pytest
from pytest import approx

from playbench.rules.crazy_tanks.geometry import map_distance
from tests.rules.crazy_tanks.firing_range import of_kind, plain, press, wait, waste_turn


def drive(match, x, z):
    press(match, "drive", x, z)
    wait(match, 400)
    return match.turn.tank.position


@pytest.mark.parametrize("way", [(1, 0), (-1, -1), (0, 0.7), (1e6, 0)])
def test_a_turn_has_eighteen_metres(way):
    match = plain()
    assert map_distance(drive(match, *way), (-60, 0, 0)) == approx(18)
    assert match.turn.movement == 0


def test_the_next_turn_has_new_movement_and_nothing_held():
    match = plain()
    there = drive(match, 1, 0)
    waste_turn(match)
    waste_turn(match)
    wait(match, 50)
    assert (match.turn.movement, match.turn.tank.position) == (18, there)


@pytest.mark.parametrize(("way", "heading"), [((0, 1), 180), ((-1, 0), 90)])
def test_the_hull_turns_or_backs_up_while_the_aim_stays(way, heading):
    match = plain()
    drive(match, *way)
    assert (match.turn.tank.heading, match.turn.tank.bearing) == approx((heading, 90))


@pytest.mark.parametrize(
    ("obstacle", "stop"),
    [
        ({"props": [("rock", -45, 0)]}, -53.4),
        ({"places": ((-60, 0), (-45, 0))}, -54.6),
        ({"profile": lambda x: 25 if x < -50 else 45}, -54.2),
        ({"profile": lambda x: min(2, (-56 - x) / 2)}, -50),
    ],
    ids=["rock", "tank", "cliff", "deep water"],
)
def test_a_tank_stops_at_an_obstacle_and_keeps_its_movement(obstacle, stop):
    match = plain(**obstacle)
    x, _, z = drive(match, 1, 0)
    assert (x, z) == approx((stop, 0), abs=0.2)
    assert match.turn.movement == approx(18 - 60 - stop, abs=0.3)


def test_a_tank_with_full_armour_leaves_a_crate():
    match = plain(props=[("crate", -48, 0)])
    drive(match, 1, 0)
    assert len(match.field.scenery.of("crate")) == 1


def test_a_tank_scrapes_past_a_rock_that_it_meets_at_a_slant():
    assert drive(plain(props=[("rock", -50, 6)]), 1, 0)[0] > -44


@pytest.mark.parametrize(("armour", "repaired"), [(35, 55), (90, 100)])
def test_a_crate_repairs_once_and_up_to_full(armour, repaired):
    match = plain(props=[("crate", -48, 0), ("palm", -44, 2)])
    match.turn.tank.armour = armour
    drive(match, 1, 0)
    events = match.frame().events
    assert match.turn.tank.armour == repaired
    assert [event["amount"] for event in of_kind(events, "repair")] == [repaired - armour]
    assert [event["change"] for event in of_kind(events, "prop")] == ["collected", "fallen"]
