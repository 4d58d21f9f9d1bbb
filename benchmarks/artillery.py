"""What the heaviest moments of Crazy Tanks cost, frame included, against their budgets.

The budgets are for Pyodide: `node benchmarks/on-pyodide.js artillery`.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import product
from statistics import median
from time import perf_counter

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks import start
from playbench.rules.crazy_tanks.ammunition import CATACLYSM
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.game import Command

SEEDS = range(1, 9)


def timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def new_island(seed: int) -> Iterator[float]:
    yield timed(lambda: start({}, Chance.seeded(seed)).frame())


def ai_decision(seed: int) -> Iterator[float]:
    """Each turn of a match from its start to its charge: all the thinking, and the driving and aiming too."""
    match = start({"seats": [{"tank": tank, "player": "hard"} for tank in CHASSIS]}, Chance.seeded(seed))

    def think() -> None:
        while match.phase == "aiming":
            match.step(())

    while not match.outcome:
        if match.phase == "aiming":
            yield timed(think)
        match.step(())


def preview_update(seed: int) -> Iterator[float]:
    match = start({}, Chance.seeded(seed))
    match.frame()
    for elevation, power in product((10, 25, 45, 80), (0, 35, 70, 100)):
        match.step([Command("elevation", elevation), Command("power", power)])
        yield timed(match.frame)


def cataclysm_crater(seed: int) -> Iterator[float]:
    match = start({}, Chance.seeded(seed))
    match.frame()

    def blast() -> None:
        match.salvo.explode(CATACLYSM, match.field.tanks[1].position, "ground")
        match.frame()

    yield timed(blast)


BUDGETS = {new_island: 500, ai_decision: 300, preview_update: 4, cataclysm_crater: 30}
"""In milliseconds. The 95th percentile is held to them, for the very worst time is the machine's noise."""


def main() -> bool:
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    within = []
    for measure, budget in BUDGETS.items():
        times = sorted(time for seed in SEEDS for time in measure(seed))
        slow = times[int(0.95 * len(times))]
        print(
            f"{measure.__name__:<18}median {median(times):6.1f} ms, 95% {slow:6.1f} ms (budget {budget} ms)"
        )
        within.append(slow <= budget)
    return all(within)


if __name__ == "__main__":
    sys.exit(not main())
