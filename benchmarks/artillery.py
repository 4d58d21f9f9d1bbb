"""What the heaviest moments of Crazy Tanks cost, frame included, against their budgets.

The budgets are for Pyodide: `node benchmarks/on-pyodide.js artillery`.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import median
from time import process_time

from playbench.bots.crazy_tanks import BOTS
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.game import Command
from playbench.rules.playthrough import Playthrough

SEEDS = range(1, 7)


def timed(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return (process_time() - began) * 1000


def opened(seed: int, player: str = "human", **setup: str) -> tuple[Playthrough[Match], Callable[[], object]]:
    """A match whose first picture has been taken, and what takes the next."""
    config = {"seed": seed, "setup": setup, "players": [player] * (1 if "trick" in setup else 3)}
    play, screen = Playthrough(DEFINITION, config, BOTS), DEFINITION.encoder()
    screen.encode(play.game, ())
    return play, lambda: screen.encode(play.game, ())


def new_island(seed: int) -> Iterator[float]:
    for kind in FIRST.islands:
        yield timed(partial(opened, seed, island=kind))


def new_trick(seed: int) -> Iterator[float]:
    """The seeds share the tricks out."""
    for trick in list(FIRST.tricks)[seed % len(SEEDS) :: len(SEEDS)]:
        yield timed(partial(opened, seed, trick=trick))


def ai_decision(seed: int, rules: str = "classic") -> Iterator[float]:
    """Each turn of a match from its start to its charge: all the thinking, and the driving and aiming too."""
    play, _ = opened(seed, "hard", island=list(FIRST.islands)[seed % len(FIRST.islands)], rules=rules)

    def think() -> None:
        while play.game.phase in ("aiming", "jump"):
            play.step()

    while not play.outcome:
        if play.game.phase == "aiming":
            yield timed(think)
        play.step()


def ai_at_high_tide(seed: int) -> Iterator[float]:
    return ai_decision(seed, "high-tide")


def five_ai_tanks(seed: int) -> Iterator[float]:
    """Each volley from its start until five are ready: their thinking, and their driving and charging too."""
    setup = {
        "tanks": [*FIRST.chassis] * 2,
        "island": list(FIRST.islands)[seed % len(FIRST.islands)],
        "rules": "high-tide" if seed % 2 else "classic",
        "turns": "volley",
    }
    play = Playthrough(DEFINITION, {"seed": seed, "setup": setup, "players": ["human", *["hard"] * 5]}, BOTS)

    def think() -> None:
        while play.game.unready != [0]:
            play.step()

    while len(play.game.unready) == 6:
        yield timed(think)
        play.step([Command("pass")])
        while not (play.game.unready or play.outcome):
            play.step()


def preview_update(seed: int) -> Iterator[float]:
    play, picture = opened(seed)
    for elevation, power in product((10, 25, 45, 80), (0, 35, 70, 100)):
        play.step([Command("elevation", elevation), Command("power", power)])
        yield timed(picture)


def cataclysm_crater(seed: int) -> Iterator[float]:
    play, picture = opened(seed)

    def blast() -> None:
        play.game.salvo.explode(
            play.game.turn.tank, FIRST.shells["cataclysm"], play.game.field.tanks[1].position, "ground"
        )
        picture()

    yield timed(blast)


BUDGETS: dict[Callable[[int], Iterator[float]], int] = {
    new_island: 500,
    new_trick: 500,
    ai_decision: 300,
    ai_at_high_tide: 300,
    five_ai_tanks: 300,
    preview_update: 4,
    cataclysm_crater: 30,
}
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
