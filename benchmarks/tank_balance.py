"""Plays the matches behind the Crazy Tanks tables of docs/balance.md, and prints those tables.

`python benchmarks/tank_balance.py [--runs 200] [PART ...]` fails if a figure misses its target.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from multiprocessing import Pool
from statistics import median
from typing import NamedTuple, TypeAlias

from playbench.bots.crazy_tanks import BOTS
from playbench.bots.crazy_tanks.scripted import Scripted
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.islands.shaping import shape_island
from playbench.rules.crazy_tanks.views.catalogue import LEVELS
from playbench.rules.game import PlayerMaker
from playbench.rules.playthrough import Playthrough
from playbench.rules.rng import Rng
from playbench.simulation.crazy_tanks import Tally, seating
from playbench.simulation.trial import Result, Trial


class Row(NamedTuple):
    figure: str
    value: str
    holds: bool


Matches: TypeAlias = Callable[..., list[Result]]


def opening_with(shell: str) -> PlayerMaker:
    """All of its stock of one shell, and then high explosive."""
    return lambda edition, rng: Scripted([shell] * (FIRST.shells[shell].stock or 0), edition, rng)


PLAYERS = {**BOTS, **{shell: opening_with(shell) for shell in FIRST.shells}}


def play(trial: Trial) -> Result:
    """As `playbench simulate` plays it, with the openers as further bots and the winner's starting place."""
    match = Playthrough(DEFINITION, seating(trial).config, PLAYERS)
    tally = Tally(trial, match)
    while not match.game.outcome and not tally.unfinished:
        if events := match.step():
            tally.note(events)  # type: ignore[arg-type]
    winner = match.game.winner
    places = Rng(trial.seed).stream("starts").shuffled(range(match.game.seats))
    return {**tally.figures(), "outcome": match.outcome, "place": None if winner is None else places[winner]}


def share(results: Sequence[Result], counts: Callable[[Result], object]) -> float:
    return 100 * sum(bool(counts(result)) for result in results) / len(results)


def wins(results: Sequence[Result]) -> float:
    return share(results, lambda result: result["outcome"] == "win")


def digger(matches: Matches) -> Iterator[Row]:
    results = matches("digger", mode="duel", rival="hard")
    early = share(results, lambda result: 0 < (result["sank_at_shot"] or 0) <= 3)
    yield Row("`digger` beats `hard`", f"{wins(results):g}%", wins(results) <= 65)
    yield Row("`digger` drowns `hard` within three shots", f"{early:g}%", early <= 20)
    tidal = wins(matches("digger", mode="duel", rival="hard", rules="high-tide"))
    yield Row("`digger` beats `hard` at High Tide", f"{tidal:g}%", True)


def openings(matches: Matches) -> Iterator[Row]:
    free, *scarce = FIRST.shells
    plain = wins(matches(free, mode="duel", rival="hard"))
    yield Row("High explosive alone beats `hard`", f"{plain:g}%", True)
    for shell in scarce:
        gain = wins(matches(shell, mode="duel", rival="hard")) - plain
        yield Row(f"Opening with {shell}", f"{gain:+g} points", -5 <= gain <= 20)


def levels(matches: Matches) -> Iterator[Row]:
    for lower, higher in pairwise(LEVELS):
        won = wins(matches(higher, mode="duel", rival=lower))
        yield Row(f"`{higher}` beats `{lower}`", f"{won:g}%", won >= 70)


def _places(matches: Matches, seats: int, **choices: str) -> Iterator[Row]:
    for kind in FIRST.islands:
        results = matches("normal", island=kind, **choices)
        decided = [result for result in results if result["winner"] is not None]
        by_place, by_seat = (
            [100 * Counter(result[key] for result in decided)[index] / len(decided) for index in range(seats)]
            for key in ("place", "winner")
        )
        ended, rounds = share(results, lambda result: result["outcome"]), [run["rounds"] for run in results]
        yield Row(
            f"{kind}, {' '.join(choices.values())}",
            f"by place {' / '.join(f'{won:.0f}' for won in by_place)}%, "
            f"by seat {' / '.join(f'{won:.0f}' for won in by_seat)}%, {ended:g}% end, "
            f"rounds {median(rounds):g} (most {max(rounds)})",
            ended == 100 and all(abs(won - 100 / seats) <= 10 for won in by_place),
        )


def places(matches: Matches) -> Iterator[Row]:
    return _places(matches, 3, mode="three-way")


def tide(matches: Matches) -> Iterator[Row]:
    return _places(matches, 2, mode="duel", rules="high-tide")


def _land(kind: str, seed: int) -> int:
    """A bit for each square metre that is dry."""
    heights = shape_island(FIRST.islands[kind], FIRST.terrain, Rng(seed).stream("island"), 3).terrain.heights
    return int.from_bytes(bytes(height > 0 for height in heights))


def overlap(_: Matches) -> Iterator[Row]:
    """The land that two islands share, out of the land that either has. Five seeds a kind make 375 pairs."""
    lands = [
        (kind, _land(kind, seed))
        for number, kind in enumerate(FIRST.islands)
        for seed in range(5 * number + 1, 5 * number + 6)
    ]
    pairs = ((a, b) for (one, a), (other, b) in combinations(lands, 2) if one != other)
    middle = median(100 * (a & b).bit_count() / (a | b).bit_count() for a, b in pairs)
    yield Row("Median overlap of land between kinds", f"{middle:.0f}%", middle < 55)


PARTS = {part.__name__: part for part in (digger, openings, levels, places, tide, overlap)}


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--processes", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"There is no part called {min(unknown)}.")
    held = True
    with Pool(asked.processes) as pool:

        def matches(bot: str, **choices: str) -> list[Result]:
            return pool.map(play, [Trial(asked.seed + run, bot, choices) for run in range(asked.runs)])

        for name in asked.parts or PARTS:
            for figure, value, holds in PARTS[name](matches):
                print(f"| {figure} | {value}{'' if holds else ' (missed)'} |", flush=True)
                held &= holds
    return held


if __name__ == "__main__":
    sys.exit(not main())
