"""Plays the matches behind the Crazy Tanks tables of docs/balance.md, and prints those tables.

`python benchmarks/tank_balance.py [--runs 200] [PART ...]` fails if a figure misses its target.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import combinations, pairwise
from multiprocessing import Pool
from statistics import median

from tanks import fairness
from tanks.matches import Matches, Row, evenness, play, share, wins

from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.islands.shaping import shape_island
from playbench.rules.crazy_tanks.views.catalogue import LEVELS
from playbench.rules.rng import Rng
from playbench.simulation.trial import Result, Trial


def digger(matches: Matches) -> Iterator[Row]:
    results = matches("digger", mode="duel", rival="hard")
    early = share(results, lambda result: 0 < (result["sank_at_shot"] or 0) <= 3)
    yield Row("`digger` beats `hard`", f"{wins(results):g}%", wins(results) <= 65)
    yield Row("`digger` drowns `hard` within three shots", f"{early:g}%", early <= 20)
    tidal = wins(matches("digger", mode="duel", rival="hard", rules="high-tide"))
    yield Row("`digger` beats `hard` at High Tide", f"{tidal:g}%", True)


def openings(matches: Matches) -> Iterator[Row]:
    free, *scarce = NEWEST.shells
    plain = wins(matches(free, mode="duel", rival="hard"))
    yield Row("High explosive alone beats `hard`", f"{plain:g}%", True)
    for shell in scarce:
        gain = wins(matches(shell, mode="duel", rival="hard")) - plain
        yield Row(f"Opening with {shell}", f"{gain:+g} points", -5 <= gain <= 20)


def levels(matches: Matches) -> Iterator[Row]:
    for lower, higher in pairwise(LEVELS):
        won = wins(matches(higher, mode="duel", rival=lower))
        yield Row(f"`{higher}` beats `{lower}`", f"{won:g}%", won >= 70)


def places(matches: Matches) -> Iterator[Row]:
    for kind in NEWEST.islands:
        yield evenness(f"{kind}, three-way", matches("normal", island=kind))


def tide(matches: Matches) -> Iterator[Row]:
    for kind in NEWEST.islands:
        yield evenness(
            f"{kind}, High Tide duel", matches("normal", island=kind, mode="duel", rules="high-tide")
        )


def _land(kind: str, seed: int) -> int:
    """A bit for each square metre that is dry."""
    heights = shape_island(
        NEWEST.islands[kind], NEWEST.terrain, Rng(seed).stream("island"), 3
    ).terrain.heights
    return int.from_bytes(bytes(height > 0 for height in heights))


def overlap(_: Matches) -> Iterator[Row]:
    """The land that two islands share, out of the land that either has. Five seeds a kind make 375 pairs."""
    lands = [
        (kind, _land(kind, seed))
        for number, kind in enumerate(NEWEST.islands)
        for seed in range(5 * number + 1, 5 * number + 6)
    ]
    pairs = ((a, b) for (one, a), (other, b) in combinations(lands, 2) if one != other)
    middle = median(100 * (a & b).bit_count() / (a | b).bit_count() for a, b in pairs)
    yield Row("Median overlap of land between kinds", f"{middle:.0f}%", middle < 55)


PARTS = {part.__name__: part for part in (digger, openings, levels, places, tide, overlap, *fairness.PARTS)}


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

        def matches(bot: str, rival: str = "", **choices: str) -> list[Result]:
            seeds = range(asked.seed, asked.seed + asked.runs)
            return pool.map(play, [Trial(seed, bot, choices, rivals=[rival or bot]) for seed in seeds])

        for name in asked.parts or PARTS:
            for figure, value, holds in PARTS[name](matches):
                print(f"| {figure} | {value}{'' if holds else ' (missed)'} |", flush=True)
                held &= holds
    return held


if __name__ == "__main__":
    sys.exit(not main())
