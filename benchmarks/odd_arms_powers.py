"""The powers' table in docs/balance.md: `python benchmarks/odd_arms_powers.py [--runs N] [POWER ...]`.

`casual` plays every pair 40 times, and then the best five, the worst five and the own gifts `--runs` times.
Each pair also plays each blind bot 14 times, and the five that do best play it `--runs` times.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from multiprocessing import Pool
from statistics import mean
from typing import Any

from odd_arms_balance import options, tuning_asked
from odd_arms_party import BLIND

from playbench.rules.odd_arms.editions import NEWEST
from playbench.simulation.runner import set_up
from playbench.simulation.trial import Trial

BOTS = {"casual": "casual", "routes": "together", "dashing": "dashing", "standing": "heap"}
PICKED = 5


def play(bot: str, power: str, tuning: Mapping[str, float], seed: int) -> tuple[bool, float]:
    choices = {"mode": "night", "power": power} if power else {"mode": "night"}
    game, _ = set_up("odd-arms", Trial(seed, bot, choices, tuning))
    if bot in BLIND:
        game.give_seat(0, BLIND[bot](game.game, seed, 0))
    while not game.outcome:
        game.step()
    return game.outcome == "win", game.seconds


class Rows:
    """One bot's runs with each power. Asking for more plays only the seeds that are missing."""

    def __init__(
        self, name: str, first_seed: int, tuning: Mapping[str, float], spread: Callable[..., Iterable[Any]]
    ) -> None:
        self._name, self._first_seed, self._tuning, self._spread = name, first_seed, tuning, spread
        self._runs: dict[str, list[tuple[bool, float]]] = {}

    def show(self, power: str, count: int) -> tuple[float, float]:
        """Returns the share won, and the mean seconds."""
        runs = self._runs.setdefault(power, [])
        seeds = range(self._first_seed + len(runs), self._first_seed + count)
        runs += self._spread(partial(play, BOTS[self._name], power, self._tuning), seeds)
        won, seconds = map(mean, zip(*runs, strict=True))
        print(
            f"{self._name:<10}{power or 'gifts':<20}won {won:6.1%} of {len(runs)}, mean {seconds:3.0f} s",
            flush=True,
        )
        return won, seconds

    def ranked(self, powers: Sequence[str], count: int) -> list[str]:
        return sorted(powers, key=lambda power: self.show(power, count))


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("powers", nargs="*", help="only these, each --runs times; `gifts` is the heroes' own")
    parser.add_argument("--bots", nargs="+", default=list(BOTS), choices=BOTS)
    asked = parser.parse_args()
    with Pool(asked.jobs) as pool:
        for bot in asked.bots:
            rows = Rows(bot, asked.seed, tuning_asked(asked), pool.map)
            if asked.powers:
                chosen = ["" if power == "gifts" else power for power in asked.powers]
            elif bot == "casual":
                ranked = rows.ranked(NEWEST.powers.names, 40)
                chosen = ["", *ranked[:PICKED], *ranked[-PICKED:]]
            else:
                chosen = rows.ranked(NEWEST.powers.names, 14)[-PICKED:]
            for power in chosen:
                rows.show(power, asked.runs)


if __name__ == "__main__":
    main()
