import pickle
from copy import deepcopy

import numpy as np
import pytest

import playbench
from playbench.envs import crazy_tanks_v0

checkers = pytest.importorskip("pettingzoo.test")
wrappers = pytest.importorskip("pettingzoo.utils")
pytestmark = pytest.mark.filterwarnings("error")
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


def test_pettingzoos_checkers_pass():
    checkers.api_test(crazy_tanks_v0(max_rounds=2), num_cycles=3)
    checkers.seed_test(lambda: crazy_tanks_v0(max_rounds=2), num_cycles=3)
    checkers.render_test(crazy_tanks_v0)


def duel(act, **options):
    env = pickle.loads(pickle.dumps(crazy_tanks_v0(tanks=["jade", "bolt"], **options)))
    env.reset(seed=1)
    endings, totals = {}, dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter(200):
        _, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        endings[agent] = "terminated" if terminated else "truncated" if truncated else None
        env.step(None if endings[agent] else act(agent))
    return env, endings, totals


OUT_TO_SEA = [0, 0, 0, -1, 1, 0, 1]
AT_ITS_OWN_FEET = [0, 0, 0, -1, 0, 1, -1]


def test_a_tank_that_blasts_itself_loses_and_the_match_is_saved(tmp_path):
    env, endings, totals = duel(lambda agent: AT_ITS_OWN_FEET if agent == "tank_0" else OUT_TO_SEA)
    assert endings == {"tank_0": "terminated", "tank_1": "terminated"}
    assert totals == pytest.approx({"tank_0": -2, "tank_1": 1})
    env.unwrapped.save_replay(tmp_path / "duel.replay")
    assert [tank["alive"] for tank in playbench.load(tmp_path / "duel.replay").view()["tanks"]] == [
        False,
        True,
    ]


def test_a_match_past_its_rounds_is_truncated():
    _, endings, totals = duel(lambda _: OUT_TO_SEA, max_rounds=1)
    assert (endings, totals) == ({"tank_0": "truncated", "tank_1": "truncated"}, {"tank_0": 0, "tank_1": 0})


def test_high_tide_ends_by_itself_and_an_agent_can_fetch_a_jump_and_spend_it():
    env = crazy_tanks_v0(tanks=["jade", "bolt"], rules="high-tide", island="canyon")
    env.reset(seed=1)
    had = []
    for agent in env.agent_iter(40):
        observation, _, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        assert not truncated
        to_crate = observation[24:26] * 5
        if agent == "tank_0":
            had.append(env.unwrapped.game.view(0)["tanks"][0]["jumps"])
        env.step(None if terminated else [*to_crate, *OUT_TO_SEA[2:], had[-1] == 2])
    assert not env.agents
    assert had[:4] == [1, 1, 2, 1]


def test_a_trick_shot_is_no_environment():
    with pytest.raises(ValueError, match=r"playbench\.start"):
        crazy_tanks_v0(trick="gale")


def test_it_takes_pettingzoos_parallel_form():
    env = wrappers.turn_based_aec_to_parallel(crazy_tanks_v0())
    env.reset(seed=1)
    *_, infos = env.step(dict.fromkeys(env.agents, OUT_TO_SEA))
    assert infos["tank_0"]["active_agent"] == "tank_1"


@pytest.mark.parametrize("players", [["hard", "python"], ["python", "hard", "hard"]])
def test_built_in_rivals_play_between_an_agents_turns_until_it_is_out(players):
    env = crazy_tanks_v0(tanks=["jade"] * len(players), players=players, tuning={"armour": 30})
    env.reset(seed=1)
    seat, rewards = players.index("python"), []
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        assert agent == f"tank_{seat}"
        rewards.append(reward)
        env.step(None if terminated else np.array([0, 0, 0, -1, 1, 0, 1], np.float32))
    assert not env.game.view()["tanks"][seat]["alive"]
    # It fired away from its rivals, and earns nothing from what they did to each other.
    assert sum(rewards) == pytest.approx(-1.3)


def test_some_seat_must_be_an_agents():
    with pytest.raises(ValueError, match="needs an agent"):
        crazy_tanks_v0(tanks=["jade", "ember"], players=["easy", "hard"])
