import numpy as np
import pytest

import playbench
from playbench.envs import crazy_tanks_v0, crazy_tanks_v1

checkers = pytest.importorskip("pettingzoo.test")
wrappers = pytest.importorskip("pettingzoo.utils")
pytestmark = pytest.mark.filterwarnings("error")
OUT_TO_SEA = [0, 0, 0, -1, 1, 0, 1]
AT_ITS_OWN_FEET = [0, 0, 0, -1, 0, 1, -1]


@pytest.mark.parametrize(
    "options", [{"teams": 2}, {"tanks": 6, "teams": 3, "turns": "volley", "rules": "high-tide"}]
)
def test_pettingzoos_checkers_pass(options):
    checkers.api_test(crazy_tanks_v1(max_rounds=2, **options), num_cycles=3)


def test_a_volley_takes_the_parallel_form_and_is_rewarded_once_it_has_landed(tmp_path):
    env = wrappers.aec_to_parallel(crazy_tanks_v1(tanks=4, turns="volley"))
    env.reset(seed=1)
    total = 0
    while "tank_0" in env.agents:
        _, rewards, *_ = env.step({**dict.fromkeys(env.agents, OUT_TO_SEA), "tank_0": AT_ITS_OWN_FEET})
        total += rewards["tank_0"]
    assert (total, env.agents) == (pytest.approx(-2), ["tank_1", "tank_2", "tank_3"])
    env.unwrapped.save_replay(tmp_path / "volley.replay")
    assert playbench.verify(tmp_path / "volley.replay")


def test_an_observation_holds_nothing_of_another_s_private_turn():
    def after(action):
        env = crazy_tanks_v1(tanks=3, turns="volley", rules="high-tide")
        env.reset(seed=1)
        env.step(np.array(action, np.float32))
        assert env.agent_selection == "tank_1"
        return env.observe("tank_0").tolist(), (env.observe("tank_1").tolist(), env.rewards)

    idle = after([*OUT_TO_SEA, -1])
    for own, others in (after([1, 0, 0, 0.4, 0, 0, 0, jump]) for jump in (-1, 1)):
        assert own != idle[0]
        assert others == idle[1]


def test_teams_alternate_and_an_agent_faces_only_rivals_and_knows_its_friend():
    env = crazy_tanks_v1(teams=[0, 0, 1, 1])
    env.reset(seed=1)
    assert env.observe("tank_0")[30:33].tolist() == [1, 0, 0]
    order = []
    for agent in env.agent_iter(4):
        order.append(agent)
        env.step([0, 0, -1, -1, 1, 0, 1])
    assert order == ["tank_0", "tank_2", "tank_1", "tank_3"]
    assert [tank["target"] for tank in env.unwrapped.game.view()["tanks"]] == [2, 2, 0, 0]


@pytest.mark.parametrize(("make", "opener"), [(crazy_tanks_v0, "tank_0"), (crazy_tanks_v1, "tank_1")])
def test_version_0_keeps_its_order_of_play_in_a_duel(make, opener):
    env = make(tanks=["jade", "ember"])
    env.reset(seed=1)
    env.step(AT_ITS_OWN_FEET)
    env.step(OUT_TO_SEA)
    assert env.agent_selection == opener


def test_version_0_refuses_a_volley():
    with pytest.raises(ValueError, match="crazy_tanks_v1"):
        crazy_tanks_v0(turns="volley")


@pytest.mark.parametrize("options", [{"tanks": 7}, {"tanks": 1}, {"teams": 0}, {"tanks": 2, "teams": [0]}])
def test_bad_counts_are_refused(options):
    with pytest.raises(ValueError, match=r"tanks|teams"):
        crazy_tanks_v1(**options)
