import copy
import json
import pickle
from math import isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playbench
from playbench.rules.game import Command
from playbench.rules.odd_arms import catalogue
from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.rng import Rng
from playbench.simulation.odd_arms import loadout_of
from tests.rules.odd_arms.scenes import (
    BEAR,
    DASH,
    FIRST_LOADOUT,
    NOVA,
    TICK,
    WIDTHS,
    kill,
    move,
    picture,
    play,
    scene,
    start,
    state,
)

numbers = st.floats(-2, 4) | st.sampled_from([0.0, 1.0, 2.0])
commands = st.builds(
    Command, st.sampled_from(["move", "dash", "nova", "pick", "juggle"]), numbers, numbers, st.just(0)
)


def test_the_first_loadout():
    assert json.loads(json.dumps(catalogue(FIRST)))["firstLoadout"] == {
        "hero": "cat",
        "returning": "banana",
        "shooter": "toaster",
    }


@pytest.mark.parametrize(
    ("choice", "name"),
    [
        ("hero", "dog"),
        ("hero", None),
        ("returning", "duck"),
        ("shooter", []),
        ("mode", "x"),
    ],
)
def test_an_unknown_choice_is_refused_with_the_known_ones(choice, name):
    with pytest.raises(ValueError, match=f"There is no {choice} called .*: choose one of "):
        start({**FIRST_LOADOUT, choice: name}, Rng(1))


def test_lasting_180_seconds_wins():
    run = scene()
    play(run, 180 - TICK)
    assert run.outcome is None
    play(run, 1)
    assert (run.outcome, state(run)["survived"], state(run)["secondsLeft"]) == ("win", 180, 0)


def test_no_health_loses_and_then_nothing_moves():
    run = scene()
    run.horde.add(BEAR, 1, 0, 0)
    play(run, 10)
    assert (run.outcome, state(run)["hero"]["hp"]) == ("loss", 0)
    assert state(run)["survived"] == pytest.approx(TICK + 5 * 0.85)
    last = picture(run)
    assert play(run, 1, move(1, 0), DASH) == []
    assert picture(run) == last


@given(
    seed=st.integers(0, 599),
    corner=st.sampled_from([0, 23, -23]),
    turns=st.lists(st.tuples(st.lists(commands, max_size=4), st.integers(1, 30)), min_size=15, max_size=30),
)
def test_any_commands_keep_the_invariants_in_a_late_battle(seed, corner, turns):
    run = start(loadout_of(seed), Rng(seed))
    run.hero.x = run.hero.z = corner
    kill(run, 150)
    run.world.levels.gain(900)
    run.world.tick, run.spawner.wave = 154 * 60 - 5, 7
    for given_now, ticks in [*turns, ([NOVA], 5)]:
        play(run, ticks * TICK, *given_now)
        now, arrays, _ = picture(run)
        json.dumps(now, allow_nan=False)
        hero = now["hero"]
        assert max(abs(hero["x"]), abs(hero["z"])) <= 23
        assert 0 <= hero["hp"] <= hero["maxHp"]
        assert 0 <= hero["moving"] <= 1
        assert 0 <= hero["dashWait"] <= hero["dashCooldown"]
        assert 0 <= now["energy"] <= 100
        assert 0 <= now["xp"] < now["need"]
        assert now["streak"] <= now["bestStreak"] <= now["kills"]
        assert len(now["offer"]) == (3 if now["queued"] else 0)
        assert (run.outcome == "loss") == (hero["hp"] == 0)
        assert all(enemy.hp > 0 and max(abs(enemy.x), abs(enemy.z)) <= 24.5 for enemy in run.horde.enemies)
        for name, width in WIDTHS.items():
            serials = arrays[name][::width]
            assert len(set(serials)) == len(serials) <= {"orbiters": 7, "crystals": 160}.get(name, 180)
            assert all(map(isfinite, arrays[name]))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_or_pickled_game_plays_on_alike(clone):
    setup = {"mode": "night", "level": 5, "friends": ["shroom"]}
    game = playbench.start(
        "odd-arms", 1, setup, players=["skilled"] * 2, tuning={"night.timetable.first_boss_at": 2}
    )
    game.step(seconds=8)
    twin = clone(game)
    assert twin.step(seconds=6) == game.step(seconds=6)
    assert twin.digest() == game.digest()
