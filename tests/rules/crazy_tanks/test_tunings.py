"""A tuning is followed everywhere, and plays or is stopped: it never hangs or crashes."""

import pickle
from copy import deepcopy
from dataclasses import replace

import pytest

from playbench.rules.crazy_tanks import DEFINITION, catalogue, landing
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.field import work
from playbench.rules.game import Command
from playbench.rules.tables import WorkLimitError, numbers, tuned
from tests.rules.crazy_tanks.firing_range import (
    CLUSTER,
    RICOCHET,
    island,
    of_kind,
    plain,
    play_turn,
    press,
    shoot_at,
    wait,
    waste_turn,
)

MIDDLE = (0, 25, 0)


def test_bomblets_that_split_again_are_stopped():
    with pytest.raises(WorkLimitError, match="more than 10,000 shells in the air"):
        shoot_at(plain(tuning={"bomblet.bomblets": 2}), MIDDLE, CLUSTER)


@pytest.mark.parametrize(
    ("shell", "tuning"),
    [
        (CLUSTER, {"bomblet.crater_width": 800}),
        (CLUSTER, {"shells.cluster.bomblets": 500}),
        (CLUSTER, {"bomblet.push": 200, "bomblet.reach": 1300}),
        (RICOCHET, {"bounce_keeps": 100, "ballistics.gravity": 1}),
    ],
    ids=["craters", "shells", "thrown tanks", "flight"],
)
def test_every_kind_of_work_counts_towards_a_turns_bound(shell, tuning, monkeypatch):
    monkeypatch.setattr(work, "MOST_IN_A_TURN", work.USUAL_TURN)
    shoot_at(plain(), MIDDLE, shell)
    with pytest.raises(WorkLimitError, match="a turn with too many blasts"):
        shoot_at(plain(tuning=tuning), MIDDLE, shell)


def test_heavy_turns_add_up_and_usual_ones_never_do(monkeypatch):
    monkeypatch.setattr(work, "MOST_DEBT", 1)
    match = island(1, *["hard"] * 3)
    while not match.outcome:
        play_turn(match)
    monkeypatch.setattr(work, "MOST_DEBT", 50_000)
    match = plain(tuning={"shells.high-explosive.bomblets": 6, "bomblet.crater_width": 800})
    waste_turn(match)
    with pytest.raises(WorkLimitError, match="turn after turn"):
        waste_turn(match)


@pytest.mark.parametrize("ending", ["reach", "crater_width", "radius", "windup", "_ticks", "movement"])
def test_the_ai_plays_on_with_zeros(ending):
    may_be_zero = [path for path in numbers(FIRST) if not path.endswith(("rise_ticks", "ramp_ticks"))]
    zeros = {path: 0 for path in may_be_zero if path.endswith(ending)}
    match = plain("hard", "hard", rules="high-tide", tuning=zeros)
    assert [len(of_kind(play_turn(match), "launch")) for _ in range(3)] == [1, 1, 1]


def test_a_number_that_cannot_be_zero_says_so():
    with pytest.raises(ValueError, match=r"ballistics\.gravity must be from 1 to 981\."):
        plain(tuning={"ballistics.gravity": 0})


def test_landing_and_the_preview_follow_the_games_own_numbers():
    match = plain(tuning={"ballistics.gravity": 20, "chassis.jade.barrel": 12})
    told = landing(match.play.view(0), 90, 30, 60)
    match.step([Command("bearing", 90), Command("elevation", 30), Command("power", 60)])
    assert told == of_kind(match.frame().events, "preview")[0]["landing"]
    assert told[0] < landing(plain().play.view(0), 90, 30, 60)[0] - 40


def test_the_catalogue_is_of_the_edition_that_it_is_given():
    no_tide = {f"tide.levels.{index}": 0 for index in range(12)}
    told = catalogue(tuned(FIRST, {"movement": 30, "controls.charge_rate": 9, "sand.damage": 5, **no_tide}))
    assert (told["movement"], told["power"]["chargeRate"], told["ammunition"][-1]["damage"]) == (30, 9, 5)


def test_a_new_shell_in_a_later_edition_leaves_the_sand_its_own():
    second = replace(FIRST, shells=FIRST.shells | {"dud": replace(CLUSTER, name="dud", bomblets=0)})
    definition = replace(DEFINITION, editions={"first": FIRST, "second": second})
    match = island(1, "human", definition=definition, trick="high-and-dry")
    match.frame()
    press(match, "charge")
    press(match, "fire")
    assert of_kind(play_turn(match), "launch")[0]["ammo"] == "sand"
    assert [shell["id"] for shell in catalogue(second)["ammunition"]][-2:] == ["dud", "sand"]


@pytest.mark.parametrize("twin_of", [deepcopy, lambda play: pickle.loads(pickle.dumps(play))])
def test_a_copy_made_in_mid_flight_plays_on_alike(twin_of):
    match = island(2, *["hard"] * 3, rules="high-tide", tuning={"sand.stock": 1})
    while match.phase != "flight":
        match.step(())
    twin = twin_of(match.play)
    wait(match, 4000)
    for _ in range(4000):
        twin.step()
    assert twin.digest() == match.digest()
