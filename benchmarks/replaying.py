"""What Continue and the viewer cost, and how large a replay is.

The limits are for Pyodide: `node benchmarks/on-pyodide.js replaying`.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from math import cos, sin
from random import Random
from time import process_time
from typing import Any

from playbench.games import bots_of, definition_of
from playbench.rules.game import HUMAN, Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import exact, rows_of
from playbench.rules.replay_file import pack
from playbench.worker.bridge import Bridge

SEEDS = (1, 2, 3)
GAMES: dict[str, tuple[str, Plain, list[str]]] = {
    "ODD ARMS": ("odd-arms", {}, ["skilled"]),
    "Night Shift": ("odd-arms", {"mode": "night"}, ["skilled"]),
    "Crazy Tanks": ("crazy-tanks", {}, ["hard"] * 3),
    "High Tide": ("crazy-tanks", {"rules": "high-tide"}, ["hard"] * 3),
}
MOST_REBUILDING = 1 / 20
MOST_SEEK_SECONDS = 1
MOST_BYTES = 64_000
SEEKS = 12


def timed(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def play_through(take: Callable[[], object], stretch: Callable[[], object]) -> None:
    take()
    while (done := stretch()) != 1:
        if not isinstance(done, float):
            raise SystemExit(f"The replay was refused: {done}")


def measure(game: str, setup: Plain, players: list[str], seed: int) -> tuple[float, ...]:
    """Rebuilding as a share of the time played, and the seconds to open a replay, check it and seek."""
    definition, bots = definition_of(game), bots_of(game)
    play: Playthrough[Any] = Playthrough(definition, {"seed": seed, "setup": setup, "players": players}, bots)
    while not play.outcome:
        play.step()
    # A bot stood in for the person. The rivals still have to think again, to get their memory back.
    written = json.dumps(
        [{**play.config, "players": [HUMAN, *players[1:]]}, list(rows_of(play.record)), play.tick]
    )
    bridge = Bridge(definition, bots)
    rebuilding = timed(partial(play_through, partial(bridge.recall, written), bridge.rebuild)) + timed(
        bridge.resume
    )
    opening = timed(partial(bridge.open, pack(play.replay()))) + timed(partial(bridge.seek, 0))
    checking = timed(partial(play_through, bridge.timeline, bridge.scan))
    places = Random(seed).sample(range(play.tick), SEEKS)
    seeking = max(timed(partial(bridge.seek, tick)) for tick in places)
    return rebuilding / play.seconds, opening, checking, seeking


def trembling_thumb() -> int:
    """The bytes of three minutes in which the stick jumps at every tick."""
    definition, thumb, angle = definition_of("odd-arms"), Random(1), 0.0
    record = []
    for tick in range(180 * definition.rate):
        angle += thumb.uniform(-0.5, 0.5)
        push = thumb.uniform(0.3, 1)
        record.append((tick, exact(definition, Command("move", push * cos(angle), push * sin(angle)))))
    return len(pack({**Playthrough(definition, {"seed": 1}).replay(), "commands": list(rows_of(record))}))


def main() -> bool:
    print(f"Python {sys.version.split()[0]} on {sys.platform}; the worst of {len(SEEDS)} games each")
    size = trembling_thumb()
    print(f"Three minutes on a stick: {size / 1000:.1f} KB (limit {MOST_BYTES / 1000:g})")
    within = [size < MOST_BYTES]
    for name, game in GAMES.items():
        measured = (measure(*game, seed) for seed in SEEDS)
        share, opening, checking, seek = map(max, zip(*measured, strict=True))
        print(
            f"{name:<12} rebuilds in {share:5.1%} of the time played (limit {MOST_REBUILDING:.0%}), "
            f"opens in {opening:.2f} s, is checked in {checking:.1f} s, "
            f"seeks in {seek:.2f} s (limit {MOST_SEEK_SECONDS})"
        )
        within += [share < MOST_REBUILDING, seek < MOST_SEEK_SECONDS]
    return all(within)


if __name__ == "__main__":
    sys.exit(not main())
