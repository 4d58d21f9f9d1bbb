"""What a crowded tick of ODD ARMS costs, frame included, as ratios from one run.

`python benchmarks/tick.py` measures CPython, and `node benchmarks/on-pyodide.js tick` measures Pyodide.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import cos, sin, sqrt, tau
from statistics import median
from time import process_time

from horde_baseline import World

from playbench.rules.game import Command
from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.odd_arms.views.encoder import RunEncoder
from playbench.rules.rng import Rng

CROWD = 180
MIX = ("crown-bear", *["spring-rabbit"] * 2, *["red-chomper"] * 3)
NIGHT_MIX = (*MIX * 3, *NIGHT.spawning.guests)
BUILDS = {
    "dragon": ("snail", "plunger", "croissant", "toaster", "bouncy-ball"),
    "octopus": ("penguin", "sardine", "banana", "bubble-gun", "yo-yo"),
    "ducks": ("shroom", "cactus", "donut-disc", "duck", "mirror"),
    "storm": ("snail", "plunger", "pizza", "teapot", "mirror"),
}
"""Hero, weapons and a fourth trinket, chosen for the most pieces and patches."""
AREA_PER_ENEMY = 4.0
STRETCH = 15
BOUT = 20
"""Ticks timed at once. The two sides take turns, so a busy machine slows both alike."""


def late_run(shooter: str, rng: Rng, edition: Edition = FIRST) -> Run:
    """The slots with the most pieces, each weapon upgraded three times, and a mat full of crystals."""
    run = Run(validate_setup({"returning": "croissant", "shooter": shooter}, edition), edition, rng)
    run.players[0].cards.give("plunger")
    for gain in [*run.mode.upgrades.values()] * 3:
        if gain.improves:
            run.players[0].weapons.by_slot[gain.improves].upgrade(gain)
    for _ in range(FIRST.crystals.most_crystals):
        run.world.crystals.drop(rng.between(-20, 20), rng.between(-20, 20), 1)
    run.players[0].hero.safe_for = ticks(180)
    return run


def late_night(build: str, rng: Rng) -> Run:
    """The top level's finale, with two bosses that never fall, three evolutions and sixteen cards in all."""
    hero, orbit, returning, shooter, trinket = BUILDS[build]
    setup = {"mode": "night", "level": 5, "hero": hero, "returning": returning, "shooter": shooter}
    run = Run(validate_setup(setup, FIRST), FIRST, rng)
    run.players[0].hero.safe_for = ticks(900)
    evolutions = [it for it in NIGHT.evolutions.values() if it.becomes.name in (orbit, returning, shooter)]
    cards = [
        orbit,
        trinket,
        *["orbit-overload", "another-round", "full-blast"] * 2,
        "full-blast",
        "full-blast",
    ]
    for card in cards + [it.partner for it in evolutions] + [it.name for it in evolutions]:
        run.players[0].cards.give(card)
    for name in NIGHT.timetable.bosses[:2]:
        boss = run.spawner.send(name, run.players[0].hero, 9, 0)
        boss.hp = boss.max_hp = 1e9
    for _ in range(FIRST.crystals.most_crystals):
        run.world.crystals.drop(rng.between(-20, 20), rng.between(-20, 20), 1)
    return run


def battle(run: Run, mix: Sequence[str]) -> Callable[[], object]:
    """Like the baseline: the hero runs in a circle, and the dead are replaced 14 away."""
    rng = Rng(7)

    def tick() -> object:
        while len(run.world.horde.enemies) < CROWD:
            angle = rng.between(0, tau)
            run.world.horde.add(
                rng.pick(mix),
                run.players[0].hero.x + 14 * cos(angle),
                run.players[0].hero.z + 14 * sin(angle),
                170,
            )
        turn = run.world.tick / RATE * 0.7
        return RunEncoder().encode(run, run.step([Command("move", cos(turn), sin(turn))]))

    return tick


def field(crowd: int) -> Callable[[], object]:
    """A crowd spread evenly over a square that grows with it."""
    rng = Rng(7)
    run = late_run("toaster", rng, replace(FIRST, arena=replace(FIRST.arena, mat_edge=100.0)))
    half = sqrt(crowd * AREA_PER_ENEMY) / 2
    for _ in range(crowd):
        run.world.horde.add(rng.pick(MIX), rng.between(-half, half), rng.between(-half, half), 170)

    def tick() -> object:
        return RunEncoder().encode(run, run.step(()))

    return tick


def baseline() -> Callable[[], object]:
    world = World(7, CROWD)

    def tick() -> object:
        world.step()
        return world.frame()

    return tick


def bout(tick: Callable[[], object]) -> float:
    """Milliseconds a tick."""
    began = process_time()
    for _ in range(BOUT):
        tick()
    return (process_time() - began) * 1000 / BOUT


def ratio_of(pairs: list[tuple[float, float]]) -> float:
    return median(ours / theirs for ours, theirs in pairs)


def compare(name: str, pairs: list[tuple[float, float]], limit: float) -> bool:
    ratio = ratio_of(pairs)
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    print(f"{name:<40}{ours:6.2f} ms /{theirs:5.2f} ms {ratio:6.2f}x (limit {limit}x)")
    return ratio <= limit


def main() -> bool:
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    within = []
    for shooter in FIRST.shooters:
        ours, theirs = battle(late_run(shooter, Rng(7)), MIX), baseline()
        pairs = [(bout(ours), bout(theirs)) for _ in range(80)]
        # In the first five seconds the crowd is still on its way.
        within.append(compare(f"180 enemies, {shooter} / baseline", pairs[ticks(5) // BOUT :], 1.5))
    for build in BUILDS:
        ours, theirs = battle(late_night(build, Rng(7)), NIGHT_MIX), baseline()
        pairs = [(bout(ours), bout(theirs)) for _ in range(90)][ticks(5) // BOUT :]
        within.append(compare(f"Night Shift, {build} / baseline", pairs, 2.5))
        stretches = [pairs[first : first + STRETCH] for first in range(0, len(pairs), STRETCH)]
        within.append(compare("  its costliest five seconds", max(stretches, key=ratio_of), 2.5))
    pairs = [(bout(field(10 * CROWD)), bout(field(CROWD))) for _ in range(15)]
    within.append(compare("1,800 enemies / 180 at the same density", pairs, 15))
    return all(within)


if __name__ == "__main__":
    sys.exit(not main())
