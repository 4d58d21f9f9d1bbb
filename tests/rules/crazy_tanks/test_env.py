import pickle
from copy import deepcopy

import numpy as np
import pytest

from playbench.envs import crazy_tanks_v0

LOB = np.array([0.5, 0, 0, -1, 0, 0, 0], np.float32)


def after_a_turn(**options):
    env = crazy_tanks_v0(**options)
    env.reset(seed=np.int64(5) if options else 5)
    env.step(LOB)
    return env


@pytest.mark.parametrize("twin_of", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_draws_the_same_next_seed(twin_of):
    env = after_a_turn()
    twin = twin_of(env)
    for each in (env, twin):
        each.step(LOB)
    assert (twin.game.digest(), twin.agent_selection) == (env.game.digest(), "tank_2")
    for each in (env, twin):
        each.reset()
    assert twin.game.digest() == env.game.digest()


def test_numpy_integers_work_as_pythons_do():
    env = after_a_turn(max_rounds=np.int32(30), tuning={"armour": np.int64(100)})
    assert np.array_equal(env.last()[0], after_a_turn().last()[0])
    assert env.last()[3] is False


def test_an_action_asks_for_the_same_power_at_any_charge_rate():
    marks = [after_a_turn(tuning={"charge_rate": rate}).game.view()["tanks"][0]["mark"] for rate in (10, 20)]
    assert marks[0] == marks[1]


@pytest.mark.parametrize("setup", [{"tanks": ["jade"] * 4}, {"teams": [0, 0, 1]}])
def test_it_keeps_to_two_or_three_tanks_each_for_itself(setup):
    with pytest.raises(ValueError, match="two or three tanks"):
        crazy_tanks_v0(**setup)
