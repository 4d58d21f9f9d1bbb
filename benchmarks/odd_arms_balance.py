"""The tables in docs/balance.md: `python benchmarks/odd_arms_balance.py [--runs N] [SECTION ...]`.

A row is what `playbench simulate odd-arms --runs N` gives with the same bot and settings, from seed 1.
The masher, and the blind patterns other than `laps`, play only here.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import combinations
from math import sin, tau
from multiprocessing import Pool
from statistics import mean, median
from typing import Any, NamedTuple

from playbench.bots.odd_arms import bots_for
from playbench.bots.odd_arms.masher import Masher
from playbench.bots.odd_arms.patrol import Patrol, Route, lap
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.odd_arms.run import Run
from playbench.rules.playthrough import Playthrough
from playbench.simulation.odd_arms import loadout_of
from playbench.tuning import tuning_of

HALFWAY_LEVEL = 4
"""Where `skilled` wins about half."""


def hiding_place(run: Run) -> Route:
    pencil = run.world.desk.bars[0]
    side = 1.3 if pencil.x * pencil.along_z - pencil.z * pencil.along_x > 0 else -1.3
    return [(pencil.x + pencil.along_z * side, pencil.z - pencil.along_x * side)]


def round_a_pencil(run: Run) -> Route:
    pencil = run.world.desk.bars[0]
    along_x, along_z = pencil.along_x, pencil.along_z
    corners = ((6.5, 2), (6.5, -2), (-6.5, -2), (-6.5, 2))
    return [(pencil.x + along_x * a + along_z * b, pencil.z + along_z * a - along_x * b) for a, b in corners]


PATTERNS: dict[str, Callable[[Run], Route]] = {
    "laps of 21": lambda _: lap(21),
    "laps of 14": lambda _: lap(14),
    "laps of 8": lambda _: lap(8),
    "laps of 5": lambda _: lap(5),
    "laps of 3": lambda _: lap(3),
    "a square": lambda _: [(22, 22), (22, -22), (-22, -22), (-22, 22)],
    "a figure of eight": lambda _: [(20 * sin(tau * at / 32), 14 * sin(tau * at / 16)) for at in range(32)],
    "standing in a corner": lambda _: [(23, 23)],
}
NIGHT_PATTERNS = {**PATTERNS, "hiding behind a pencil": hiding_place, "laps of a pencil": round_a_pencil}


class Row(NamedTuple):
    mode: str
    bot: str
    cards: str = "random"
    level: int = 1
    hero: str = ""
    dashes: bool = False
    """Whether a blind pattern dashes whenever it can."""

    def __str__(self) -> str:
        return f"{self.mode} {self.bot} {self.cards} {self.level} {self.hero}{'dashing' * self.dashes}"


class Played(NamedTuple):
    won: bool
    score: float
    seconds: float
    cards: list[str]
    passed_over: list[str]
    """The cards that were offered and not taken."""


def play(row: Row, tuning: Mapping[str, float], seed: int) -> Played:
    loadout = loadout_of(seed)
    setup = {**loadout, "hero": row.hero or loadout["hero"], "mode": row.mode, "level": row.level}
    config = {"seed": seed, "setup": setup, "players": [row.bot], "tuning": tuning}
    game = Playthrough(DEFINITION, config, bots_for(loadout["orbit"], row.cards))
    run, passed_over = game.game, []
    if row.bot in NIGHT_PATTERNS:
        game.seat(0, lambda *_: Patrol(NIGHT_PATTERNS[row.bot](run), row.dashes))
    elif row.bot == "masher":
        game.seat(0, lambda _, rng: Masher(rng))
    cards = run.players[0].cards
    while not run.outcome:
        offer = cards.offer
        game.step()
        if offer is not cards.offer:
            passed_over += [card for card in offer if card not in cards.taken[-1:]]
    return Played(run.outcome == "win", game.figures()["score"], game.seconds, cards.taken, passed_over)


class Table:
    def __init__(
        self, seeds: range, tuning: Mapping[str, float], spread: Callable[..., Iterable[Any]]
    ) -> None:
        self._seeds = seeds
        self._tuning = tuning
        self._spread = spread
        self.runs = cache(self._runs)

    def _runs(self, row: Row) -> list[Played]:
        """Preferring a card changes only the runs in which the random bot passed it over."""
        known = {}
        if row.cards not in ("random", "none", "planned"):
            random = zip(self._seeds, self.runs(row._replace(cards="random")), strict=True)
            known = {seed: run for seed, run in random if row.cards not in run.passed_over}
        seeds = [seed for seed in self._seeds if seed not in known]
        known.update(zip(seeds, self._spread(partial(play, row, self._tuning), seeds), strict=True))
        return [known[seed] for seed in self._seeds]

    def show(self, row: Row) -> None:
        runs = self.runs(row)
        wins = [run for run in runs if run.won]
        line = f"{row!s:<50} won {len(wins) / len(runs):6.1%} of {len(runs)}"
        line += f", median {median(run.seconds for run in runs):3.0f} s"
        if wins:
            choices = sorted(len(run.cards) for run in wins)
            line += f", score {median(run.score for run in wins):6.0f}, cards {median(choices):.0f}"
            line += f" ({choices[len(wins) // 10]} to {choices[-1 - len(wins) // 10]} in four wins of five)"
        print(line, flush=True)

    def show_shared_trinkets(self, row: Row) -> None:
        """Seeds 60 apart have the same weapons, which is all of a loadout that the deal depends on."""
        held = [[card for card in run.cards if card in NIGHT.trinkets] for run in self.runs(row)]
        pairs = [pair for first in range(60) for pair in combinations(filter(None, held[first::60]), 2)]
        if pairs:
            shared = mean(len({*one} & {*other}) / max(len(one), len(other)) for one, other in pairs)
            print(f"{row!s:<50} shares {shared:.0%} of trinkets, {len(pairs)} pairs", flush=True)


SECTIONS: dict[str, Sequence[Row]] = {
    "classic": [Row("classic", "casual"), Row("classic", "skilled")],
    "classic-blind": [Row("classic", pattern) for pattern in PATTERNS],
    "classic-mashing": [Row("classic", "masher"), *(Row("classic", it, dashes=True) for it in PATTERNS)],
    "classic-cards": [Row("classic", "casual", card) for card in NIGHT.upgrades],
    "night": [
        Row("night", "casual"),
        Row("night", "casual", "planned"),
        Row("night", "skilled", "none"),
        Row("night", "skilled", "planned"),
        Row("night", "skilled", "planned", 5),
    ],
    "night-blind": [Row("night", pattern) for pattern in NIGHT_PATTERNS],
    "night-cards": [Row("night", "casual", card) for card in [*NIGHT.upgrades, *NIGHT.trinkets]],
    "night-levels": [Row("night", "skilled", "planned", level) for level in (2, 3, 4)],
    "night-heroes": [Row("night", "skilled", "planned", HALFWAY_LEVEL, hero) for hero in FIRST.heroes],
}


def options(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--set", action="append", default=[], metavar="NUMBER=VALUE")
    return parser


def tuning_asked(asked: Namespace) -> dict[str, float]:
    return tuning_of(
        DEFINITION, [(name, float(value)) for name, value in (it.split("=") for it in asked.set)]
    )


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("sections", nargs="*", default=list(SECTIONS), help=", ".join(SECTIONS))
    asked = parser.parse_args()
    with Pool(asked.jobs) as pool:
        table = Table(range(asked.seed, asked.seed + asked.runs), tuning_asked(asked), pool.map)
        for section in asked.sections:
            for row in SECTIONS[section]:
                table.show(row)
                if section == "night" and row.cards != "none" and row.level == 1:
                    table.show_shared_trinkets(row)


if __name__ == "__main__":
    main()
