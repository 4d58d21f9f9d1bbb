"""Lets the AI play on random scribbles, with two to six tanks: `python benchmarks/drawn_islands.py [COUNT]`.

It fails if a match starts and does not end.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import cos, hypot, sin
from random import Random
from statistics import median

from playbench.bots.crazy_tanks import BOTS
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.islands.drawn.drawing import (
    COLUMNS,
    DIGITS,
    HILL,
    LAND,
    LONGEST_RUN,
    ROWS,
    WATER,
)
from playbench.rules.playthrough import Playthrough
from playbench.user_bots.limits import ROUND_LIMIT

LEVELS = ("easy", "normal", "hard")


def code_of(cells: Sequence[int], scenery: str = "ridge") -> str:
    runs = ""
    for kind, run in groupby(cells):
        for left in range(len(list(run)), 0, -LONGEST_RUN):
            runs += DIGITS[kind * LONGEST_RUN + min(left, LONGEST_RUN) - 1]
    return f"drawn1.{scenery}..{runs}"


def scribble(seed: int) -> str:
    """Up to eight wandering strokes of land, hills and lakes, from a cell wide to a third of the pad."""
    rng, cells = Random(seed), [WATER] * (COLUMNS * ROWS)
    for stroke in range(rng.randint(1, 8)):
        kind = rng.choice((LAND, LAND, HILL, WATER) if stroke else (LAND, HILL))
        x, y, way = rng.uniform(0, COLUMNS), rng.uniform(0, ROWS), rng.uniform(0, 7)
        radius = rng.choice((0.7, 1.6, 1.6, 3, 3, 6))
        for _ in range(rng.randint(1, 120)):
            way += rng.gauss(0, 0.3)
            x, y = min(max(x + cos(way), 0), COLUMNS), min(max(y + sin(way), 0), ROWS)
            for row in range(max(0, int(y - radius)), min(ROWS, int(y + radius) + 1)):
                for column in range(max(0, int(x - radius)), min(COLUMNS, int(x + radius) + 1)):
                    if hypot(column + 0.5 - x, row + 0.5 - y) < radius:
                        cells[row * COLUMNS + column] = kind
    return code_of(cells)


def rounds_played(seed: int) -> int | None:
    """None if the rules refuse the island. A match that does not end has more than `ROUND_LIMIT`."""
    tanks, rules = 2 + seed % 5, ("classic", "high-tide")[seed % 4 == 0]
    setup = {"tanks": ["jade"] * tanks, "island": scribble(seed), "rules": rules}
    try:
        play = Playthrough(
            DEFINITION, {"seed": seed, "setup": setup, "players": [LEVELS[seed % 3]] * tanks}, BOTS
        )
    except ValueError:
        return None
    while not play.outcome and play.game.round <= ROUND_LIMIT:
        play.step()
    return play.game.round


def main(count: int) -> bool:
    played = {seed: rounds for seed in range(1000, 1000 + count) if (rounds := rounds_played(seed))}
    ends = Counter(rounds <= ROUND_LIMIT for rounds in played.values())
    print(f"{len(played)} of {count} scribbles start a match, and {ends[True]} of those end.")
    print(f"Rounds: median {median(played.values()):g}, most {max(played.values())}.")
    print(f"Characters in an island: median {median(len(scribble(seed)) for seed in played):g}.")
    for seed in (seed for seed, rounds in played.items() if rounds > ROUND_LIMIT):
        print(f"The match on scribble {seed} did not end.")
    return not ends[False]


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 200))
