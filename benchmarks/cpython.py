"""The rules in CPython, beside another checkout: `python benchmarks/cpython.py OTHER/.venv/bin/python`.

Both Pythons play the same games in turn, through the public interface. Each figure is the least CPU time of
some rounds. Without another Python, this one's uncompiled source stands in.
"""

import gc
import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, NamedTuple

from typer.main import get_command

import playbench

SEEDS = range(7001, 7005)
NIGHT, TIDE = {"mode": "night"}, {"rules": "high-tide"}


class Case(NamedTuple):
    name: str
    work: Callable[[], Callable[[], object]]
    """Prepares, and returns what is timed."""
    times_as_fast: float | None = None
    most_ms: float | None = None


def played(game: str, setup: dict[str, str], seed: int, seconds: float = 7200) -> playbench.Game:
    play = playbench.start(game, seed, setup, players=["skilled"] if game == "odd-arms" else ["hard"] * 3)
    play.step(seconds=seconds)
    return play


def verifying(game: str, setup: dict[str, str]) -> Callable[[], object]:
    files = [Path(f"{game}-{len(setup)}-{seed}.replay") for seed in SEEDS]
    for seed, file in zip(SEEDS, files, strict=True):
        if not file.exists():
            played(game, setup, seed).save(file)
    return lambda: all(map(playbench.verify, files)) or sys.exit("A replay was refused.")


def simulating(game: str, *settings: str) -> Callable[[], object]:
    """One run at a time stays in this process."""
    command, threshold = get_command(import_module("playbench.cli").app), gc.get_threshold()

    def run() -> None:
        for seed in SEEDS:
            words = ["simulate", game, "--json", "--runs=1", f"--seed={seed}", *settings]
            command.main(words, standalone_mode=False)
        gc.set_threshold(*threshold)  # The command sets its own, which the other cases must not gain from.

    return run


def gymnasium_steps(mode: str) -> Callable[[], object]:
    env = import_module("gymnasium").make("playbench.envs:playbench/OddArms-v0", mode=mode)
    env.action_space.seed(1)
    actions = [env.action_space.sample() for _ in range(1500)]

    def run() -> None:
        env.reset(seed=SEEDS[0])
        for action in actions:
            if env.step(action)[2]:
                env.reset()

    return run


def pettingzoo_steps() -> Callable[[], object]:
    env = import_module("playbench.envs").crazy_tanks_v0()

    def run() -> None:
        for seed in SEEDS:
            env.reset(seed=seed)
            space = env.action_space(env.agent_selection)
            space.seed(seed)
            for _ in env.agent_iter(30):
                _, _, terminated, truncated, _ = env.last()
                env.step(None if terminated or truncated else space.sample())

    return run


def crowded(setup: dict[str, str]) -> playbench.Game:
    """The fullest moment of a run, looked for once a second."""
    play, fullest, most = played("odd-arms", setup, SEEDS[0], 1), None, -1
    while not play.outcome:
        view = play.view()
        if (things := len(view["enemies"]) + len(view["crystals"])) > most:
            fullest, most = play.copy(), things
        play.step(seconds=1)
    return fullest or play


def method_of(moment: Callable[[], playbench.Game], name: str) -> Any:
    return getattr(moment(), name)


def cases() -> Iterator[Case]:
    for name, setup in (("Classic", {}), ("Night Shift", NIGHT)):
        mode = setup.get("mode", "classic")
        yield Case(f"{name}: verify", partial(verifying, "odd-arms", setup), 5)
        yield Case(f"{name}: simulate", partial(simulating, "odd-arms", f"--set=mode={mode}"), 4)
        yield Case(f"{name}: Gymnasium", partial(gymnasium_steps, mode), 4)
    for name, setup in (("Crazy Tanks", {}), ("High Tide", TIDE)):
        rules = setup.get("rules", "classic")
        yield Case(f"{name}: verify", partial(verifying, "crazy-tanks", setup), 3)
        yield Case(f"{name}: simulate", partial(simulating, "crazy-tanks", f"--set=rules={rules}"), 3)
    yield Case("Crazy Tanks: PettingZoo", pettingzoo_steps, 3)
    moments: dict[str, Callable[[], Any]] = {
        "Classic": partial(crowded, {}),
        "Night Shift": partial(crowded, NIGHT),
        "Crazy Tanks": partial(played, "crazy-tanks", {}, SEEDS[0], 60),
    }
    for name, moment in moments.items():
        for method in ("copy", "digest"):
            yield Case(f"{name}: {method}", partial(method_of, moment, method), most_ms=1)


def serve() -> None:
    """Times each case that it is asked for. What a case prints is no part of the answer."""
    known, prepared = {case.name: case for case in cases()}, {}
    answers, sys.stdout = sys.stdout, Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    for name in map(str.strip, sys.stdin):
        if name not in prepared:
            prepared[name] = known[name].work()
        began = process_time()
        prepared[name]()
        print(json.dumps(process_time() - began), file=answers, flush=True)


class Side:
    def __init__(self, python: str, folder: str, **environment: str) -> None:
        self._process = subprocess.Popen(
            [python, Path(__file__).resolve(), "--serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, **environment},
            text=True,
        )

    def time(self, case: Case) -> float:
        print(case.name, file=self._process.stdin, flush=True)
        return float(next(self._process.stdout or iter([])))


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", help="the other checkout's Python")
    parser.add_argument("--only", default="", help="the cases with this in their name")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    met = []
    with TemporaryDirectory() as here, TemporaryDirectory() as there:
        ours = Side(sys.executable, here)
        if asked.other:
            theirs = Side(os.path.abspath(asked.other), there)  # noqa: PTH100 (a venv's link must stay one)
        else:
            theirs = Side(sys.executable, there, PLAYBENCH_COMPILED="off")
        for case in (case for case in cases() if asked.only in case.name):
            rounds = [(ours.time(case), theirs.time(case)) for _ in range(asked.rounds)]
            now, before = (1000 * min(side) for side in zip(*rounds, strict=True))
            met.append(now < case.most_ms if case.most_ms else before / now >= (case.times_as_fast or 0))
            target = f"{case.most_ms:g} ms" if case.most_ms else f"{case.times_as_fast:g}×"
            print(
                f"{case.name:<26}{now:8.2f} ms, against {before:8.2f}: {before / now:4.1f}× as fast"
                f" (target {target}{'' if met[-1] else ', missed'})",
                flush=True,
            )
    return all(met)


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    else:
        sys.exit(not main())
