import json
from math import copysign
from pathlib import Path

import pytest

from playbench.bots.crazy_tanks import aiming
from playbench.games import definition_of
from playbench.rules.crazy_tanks import DEFINITION, catalogue
from playbench.rules.crazy_tanks.geometry import along, angle_between
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay_file import pack, unpack
from playbench.rules.rerun import Rerun
from tests.rules.crazy_tanks.firing_range import (
    FINE_AIM,
    FIRST,
    Watched,
    of_kind,
    play_turn,
    press,
    release_at,
    shoot_at,
    ticks_to_turn,
    wait,
)

SOLUTIONS = json.loads(Path(__file__).with_name("trick_solutions.json").read_text("utf-8"))
"""`drive` is a world direction and the seconds to hold it, and `jump` a bearing."""
TRICKS = {trick["id"]: trick for trick in catalogue()["tricks"]}


def attempt(trick, seed=1, **setup):
    match = Watched(Playthrough(DEFINITION, {"seed": seed, "setup": {"trick": trick, **setup}}))
    match.frame()
    return match


def solve(match, bearing, elevation, power, drive=None, jump=None):
    if drive:
        press(match, "drive", *drive[:2])
        wait(match, round(drive[2] * 120))
        press(match, "drive")
    if jump:
        press(match, "bearing", jump)
        press(match, "jump")
        wait(match, 400)
    press(match, "bearing", bearing)
    press(match, "elevation", elevation)
    release_at(match, power)
    return play_turn(match)


def miss(match):
    return solve(match, 270, 45, 40)


def test_there_are_twelve_and_the_first_three_teach():
    assert [trick.get("teaches") for trick in TRICKS.values()] == ["fire", "wind", "drive", *[None] * 9]


@pytest.mark.parametrize("trick", TRICKS)
def test_a_replay_earns_three_stars(trick):
    match = attempt(trick)
    solve(match, **SOLUTIONS[trick])
    rerun = Rerun(DEFINITION, unpack(pack(match.play.replay()), definition_of))
    replayed = rerun.finish()
    rerun.verify()
    assert (replayed.outcome, replayed.figures()["stars"]) == ("win", 3)


def hold(match, name, x, y, ticks):
    press(match, name, x, y)
    wait(match, ticks - 1)
    press(match, name)


def aim_by_keys(match, bearing, elevation=None):
    """Each hold stops just short, and a shorter one follows."""
    tank = match.turn.tank
    for _ in range(3):
        if abs(left := angle_between(tank.bearing, bearing)) > FINE_AIM:
            hold(match, "turn", copysign(1, left), 0, ticks_to_turn(abs(left)))
        if elevation and abs(left := elevation - tank.elevation) > FINE_AIM:
            ticks = ticks_to_turn(abs(left) / FIRST.controls.elevation_pace)
            hold(match, "turn", 0, copysign(1, left), ticks)


@pytest.mark.parametrize("trick", TRICKS)
def test_held_controls_are_fine_enough_for_three_stars(trick):
    match, solution = attempt(trick), SOLUTIONS[trick]
    if drive := solution.get("drive"):
        hold(match, "drive", *drive[:2], round(drive[2] * 120))
    if "jump" in solution:
        aim_by_keys(match, solution["jump"])
        press(match, "jump")
        wait(match, 400)
    aim_by_keys(match, solution["bearing"], solution["elevation"])
    release_at(match, solution["power"])
    play_turn(match)
    assert (match.outcome, match.trick["stars"]) == ("win", 3)


@pytest.mark.parametrize("trick", [*TRICKS][1:])
def test_putting_the_circle_on_the_target_does_not_do_it(trick):
    match = attempt(trick)
    wind, (player, *dummies) = match.wind, match.field.tanks
    middle = [sum(dummy.position[axis] for dummy in dummies) / len(dummies) for axis in range(3)]
    bearing, power = aiming.solve(player, middle, player.elevation, wind._replace(x=0, z=0))
    solve(match, bearing, player.elevation, power)
    assert match.outcome != "win"


@pytest.mark.parametrize("tank", ["jade", "ember", "bolt"])
@pytest.mark.parametrize("late", [-3, 3])
def test_the_first_is_won_by_letting_go_anywhere_in_the_gold_band(tank, late):
    match = attempt("first-shot", tanks=[tank])
    release_at(match, match.turn.tank.power + late)
    events = play_turn(match)
    assert of_kind(events, "destroyed")[0]["decisive"]
    assert events[-1] == {"kind": "over", "winner": 0, "byShot": True}


def test_stars_fall_with_each_miss():
    match, offered = attempt("first-shot"), []
    for _ in range(3):
        offered.append(match.frame().state["trick"]["stars"])
        miss(match)
    solve(match, **SOLUTIONS["first-shot"])
    assert offered == [3, 2, 1]
    assert match.trick == {"id": "first-shot", "shotsLeft": 1, "stars": 1, "failure": None}


def test_running_out_of_shots_fails_it_and_passing_spends_none():
    match = attempt("three-birds")
    press(match, "pass")
    play_turn(match)
    press(match, "ammo", 0)
    launches = [of_kind(miss(match), "launch")[0]["ammo"] for _ in range(3)]
    assert launches == ["cluster"] * 3
    assert (match.play.outcome, match.trick["failure"], match.play.figures()["stars"]) == ("loss", "shots", 0)


@pytest.mark.parametrize("trick", ["bank-shot", "undermine"])
def test_a_barred_direct_hit_fails_it(trick):
    match = attempt(trick)
    dummy = match.field.tanks[1]
    shoot_at(match, along(dummy.position, dummy.normal, 2), FIRST.shells[TRICKS[trick]["ammo"]])
    assert (match.outcome, match.trick["failure"]) == ("loss", "touched")


def test_the_seed_changes_nothing_and_there_is_one_seat():
    assert (
        attempt("gale", seed=1).digest()
        == attempt("gale", seed=2, island="atoll", rules="high-tide").digest()
    )
    assert attempt("gale").play.config["players"] == ["human"]
