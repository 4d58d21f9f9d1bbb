import numpy as np
import pytest

import playbench
from playbench.envs import odd_arms_party_v0

checkers = pytest.importorskip("pettingzoo.test")
pytestmark = pytest.mark.filterwarnings("error")
STAND, RIGHT = np.zeros(4, int), np.array([3, 0, 0, 0])


@pytest.mark.parametrize("options", [{}, {"heroes": 4, "mode": "night", "max_seconds": 5}])
def test_pettingzoos_checkers_pass(options):
    checkers.parallel_api_test(odd_arms_party_v0(**options), num_cycles=100)
    checkers.parallel_seed_test(lambda: odd_arms_party_v0(**options), num_cycles=20)


def test_each_agent_moves_its_own_hero_and_sees_the_others():
    env = odd_arms_party_v0(heroes=2, render_mode="rgb_array")
    before, _ = env.reset(seed=1)
    after, *_ = env.step({"hero_0": STAND, "hero_1": RIGHT})
    assert after["hero_0"][0] == before["hero_0"][0]
    assert after["hero_0"][-6] > before["hero_0"][-6] > 0 > after["hero_1"][-6]
    assert all(env.observation_space(agent).contains(seen) for agent, seen in after.items())
    assert env.render().shape == (400, 400, 3)


def test_all_end_together_beside_a_bot_and_the_replay_is_true(tmp_path):
    env = odd_arms_party_v0(players=["idle", "python", "python"], tuning={"red-chomper.bite": 200})
    env.reset(seed=1)
    while env.agents:
        _, _, terminated, truncated, _ = env.step(dict.fromkeys(env.agents, STAND))
    assert (terminated, any(truncated.values())) == ({"hero_1": True, "hero_2": True}, False)
    env.save_replay(tmp_path / "party.replay")
    assert playbench.verify(tmp_path / "party.replay")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"heroes": 5}, "2 to 4 heroes"),
        ({"heroes": 3, "friends": ["frog"]}, "has 2 friends"),
        ({"players": ["casual", "buddy"]}, "needs an agent"),
    ],
)
def test_a_party_that_cannot_be_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        odd_arms_party_v0(**options)
