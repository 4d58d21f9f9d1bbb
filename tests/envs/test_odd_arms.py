import copy
import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import playbench

pytestmark = pytest.mark.filterwarnings("error")
ODD_ARMS = "playbench.envs:playbench/OddArms-v0"
STAND_STILL = np.zeros(4, int)


def episode(env, seed=1):
    env.reset(seed=seed)
    while True:
        _, reward, terminated, truncated, info = env.step(STAND_STILL)
        if terminated or truncated:
            return terminated, truncated, reward, info


@pytest.mark.parametrize("mode", ["classic"])
def test_gymnasiums_checker_passes(mode):
    check_env(gymnasium.make(ODD_ARMS, mode=mode, render_mode="rgb_array").unwrapped)


def test_a_defeat_terminates_and_is_saved_as_a_replay(tmp_path):
    env = gymnasium.make(ODD_ARMS, hero="penguin")
    terminated, truncated, reward, info = episode(env)
    assert (terminated, truncated, info["won"], reward < 0) == (True, False, False, True)
    env.unwrapped.save_replay(tmp_path / "run.replay")
    game = playbench.load(tmp_path / "run.replay")
    assert (game.outcome, game.seconds, game.view()["kills"]) == ("loss", info["seconds"], info["kills"])


def test_a_time_limit_truncates():
    terminated, truncated, _, info = episode(gymnasium.make(ODD_ARMS, max_seconds=2))
    assert (terminated, truncated, info["seconds"]) == (False, True, 2)


def test_a_way_to_walk_and_a_sector_with_the_same_number_point_alike():
    env = gymnasium.make(ODD_ARMS)
    env.reset(seed=1)
    nearness = env.step(STAND_STILL)[0][8:16]
    way = nearness.argmax()
    assert nearness[way] > 0
    assert env.step([way + 1, 0, 0, 0])[0][8 + way] > nearness[way] + 0.1


@pytest.mark.parametrize("how", ["sync", "async"])
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_it_plays_alike_in_vector_form(how):
    envs, alone = gymnasium.make_vec(ODD_ARMS, 2, how), gymnasium.make(ODD_ARMS)
    envs.reset(seed=4), alone.reset(seed=5)
    for way in range(9):
        together, apart = envs.step([[way, 1, 1, 1]] * 2)[0], alone.step([way, 1, 1, 1])[0]
    envs.close()
    assert together[1].tolist() == apart.tolist() != together[0].tolist()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("shape", [(), (2,)], ids=["wrapped", "vector"])
def test_a_copied_or_pickled_odd_arms_plays_on_alike(shape, clone):
    make = partial(gymnasium.make, ODD_ARMS, mode="night")
    # `make_vec` keeps a closure of its own, which `pickle` refuses for any environment.
    env = gymnasium.vector.SyncVectorEnv([make] * 2) if shape else make()
    action = np.ones((*shape, 4), int)
    env.reset(seed=1), env.step(action)
    twin = clone(env)
    for _ in range(10):
        assert twin.step(action)[0].tolist() == env.step(action)[0].tolist()
    assert twin.reset()[0].tolist() == env.reset()[0].tolist()


def test_odd_arms_takes_numpys_integers_as_pythons():
    def played(number):
        tuning = {"toaster.count": number(5)}
        env = gymnasium.make(ODD_ARMS, mode="night", level=number(2), max_seconds=number(1), tuning=tuning)
        env.reset(seed=number(7), options={"pool": number(3)})
        *_, truncated, _ = env.step([number(1)] * 4)
        return env.unwrapped.game.digest(), truncated, type(truncated)

    assert played(np.int64) == played(np.uint8) == played(int)


@pytest.mark.parametrize("way", [-1, 9, 0.5])
def test_a_way_to_walk_that_there_is_not_is_refused(way):
    with pytest.raises(ValueError, match="from 0 to 8"):
        gymnasium.make(ODD_ARMS).unwrapped.step([way, 0, 0, 0])


def test_the_picture_shows_the_hero_on_the_mat():
    env = gymnasium.make(ODD_ARMS, render_mode="rgb_array")
    env.reset(seed=1)
    picture = env.render()
    assert picture[200, 200].sum() > 700 > 200 > picture[5, 5].sum()
