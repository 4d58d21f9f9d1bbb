"""Steps a second of the two environments, and their cost against the bare ticks of the same games."""

import sys
from collections.abc import Callable
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import gymnasium

from playbench.envs import crazy_tanks_v0
from playbench.games import definition_of
from playbench.replays import read_replay
from playbench.rules.rerun import Rerun

MOST = 1.5
SEEDS = range(1, 11)


def odd_arms(env: Any, seed: int) -> tuple[int, float]:
    env.reset(seed=seed)
    env.action_space.seed(seed)
    actions = [env.action_space.sample() for _ in range(2000)]
    began, steps, over = process_time(), 0, False
    while not over:
        over = env.step(actions[steps])[2]
        steps += 1
    return steps, process_time() - began


def crazy_tanks(env: Any, seed: int) -> tuple[int, float]:
    env.reset(seed=seed)
    space = env.action_space(env.agent_selection)
    space.seed(seed)
    began, steps = process_time(), 0
    for _ in env.agent_iter(12):
        _, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else space.sample())
        steps += not (terminated or truncated)
    return steps, process_time() - began


def bare_seconds(env: Any) -> float:
    """The episode's commands, given straight to the game."""
    with TemporaryDirectory() as folder:
        env.unwrapped.save_replay(f"{folder}/episode.replay")
        replay = read_replay(f"{folder}/episode.replay")
    rerun = Rerun(definition_of(replay["game"]), replay)
    ticks, step = (
        [rerun.script.get(tick, ()) for tick in range(replay["result"]["ticks"])],
        rerun.play.game.step,
    )
    began = process_time()
    for commands in ticks:
        step(commands)
    return process_time() - began


def measure(name: str, env: Any, episode: Callable[[Any, int], tuple[int, float]]) -> bool:
    episodes = [(*episode(env, seed), bare_seconds(env)) for seed in SEEDS]
    steps, seconds, bare = map(sum, zip(*episodes, strict=True))
    print(f"{name}: {steps / seconds:.0f} steps a second, at {seconds / bare:.2f}× their bare ticks")
    return bool(seconds <= MOST * bare)


if __name__ == "__main__":
    met = [
        measure(
            f"ODD ARMS, {mode}", gymnasium.make("playbench.envs:playbench/OddArms-v0", mode=mode), odd_arms
        )
        for mode in ("classic", "night")
    ]
    met.append(measure("Crazy Tanks", crazy_tanks_v0(), crazy_tanks))
    sys.exit(not all(met))
