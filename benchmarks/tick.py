"""What a crowded tick of ODD ARMS costs, frame included, as ratios from one run.

`python benchmarks/tick.py` measures CPython, and `node benchmarks/on-pyodide.js tick` measures Pyodide.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import cos, sin, sqrt, tau
from statistics import mean, median
from time import process_time

from horde_baseline import World

from playbench.rules.game import Command, Plain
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


def late_run(shooters: Sequence[str], rng: Rng, edition: Edition = FIRST) -> Run:
    """The slots with the most pieces, each weapon upgraded three times, and a mat full of crystals."""
    run = started([{"returning": "croissant", "shooter": it} for it in shooters], {}, edition, rng)
    for player in run.players:
        player.cards.give("plunger")
        for gain in [*run.mode.upgrades.values()] * 3:
            if gain.improves:
                player.weapons.by_slot[gain.improves].upgrade(gain)
    scatter_crystals(run, rng)
    return run


def late_night(builds: Sequence[str], rng: Rng) -> Run:
    """The top level's finale, with two bosses that never fall. A hero has 16 cards, and 3 evolutions."""
    chosen = [BUILDS[build] for build in builds]
    loadouts = [{"hero": it[0], "returning": it[2], "shooter": it[3]} for it in chosen]
    run = started(loadouts, {"mode": "night", "level": 5}, FIRST, rng)
    for player, (_, *weapons, trinket) in zip(run.players, chosen, strict=True):
        evolutions = [it for it in NIGHT.evolutions.values() if it.becomes.name in weapons]
        upgrades = [*["orbit-overload", "another-round", "full-blast"] * 2, "full-blast", "full-blast"]
        for card in [weapons[0], trinket, *upgrades, *(it.partner for it in evolutions)]:
            player.cards.give(card)
        for evolution in evolutions:
            player.cards.give(evolution.name)
    for name in NIGHT.timetable.bosses[:2]:
        boss = run.spawner.send(name, run.players[0].hero, 9, 0)
        boss.hp = boss.max_hp = 1e9
    scatter_crystals(run, rng)
    return run


def started(loadouts: Sequence[Plain], setup: Plain, edition: Edition, rng: Rng) -> Run:
    """With a hero for each loadout, whom nothing hurts."""
    run = Run(validate_setup({**setup, **loadouts[0], "friends": loadouts[1:]}, edition), edition, rng)
    for hero in run.world.heroes:
        hero.safe_for = ticks(900)
    return run


def scatter_crystals(run: Run, rng: Rng) -> None:
    for _ in range(FIRST.crystals.most_crystals):
        run.world.crystals.drop(rng.between(-20, 20), rng.between(-20, 20), 1)


def battle(run: Run, mix: Sequence[str]) -> Callable[[], object]:
    """Like the baseline: each hero runs in a circle, and the dead are replaced 14 away from each in turn."""
    rng, world, encoder = Rng(7), run.world, RunEncoder()

    def tick() -> object:
        while len(world.horde.enemies) < CROWD:
            angle, hero = rng.between(0, tau), world.hero_on_turn(world.horde.spawned)
            world.horde.add(rng.pick(mix), hero.x + 14 * cos(angle), hero.z + 14 * sin(angle), 170)
        turn = world.tick / RATE * 0.7
        moves = [Command("move", cos(turn), sin(turn), seat) for seat in range(run.seats)]
        return encoder.encode(run, run.step(moves))

    return tick


def party_against_solo(party: Run, solos: Sequence[Run], mix: Sequence[str]) -> list[tuple[float, float]]:
    """Four heroes, against the mean of the same four alone."""
    together, alone = battle(party, mix), [battle(solo, mix) for solo in solos]
    return [(bout(together), mean(map(bout, alone))) for _ in range(60)][ticks(5) // BOUT :]


def parties() -> list[bool]:
    shooters, builds = list(FIRST.shooters), list(BUILDS)
    classic = party_against_solo(late_run(shooters, Rng(7)), [late_run([it], Rng(7)) for it in shooters], MIX)
    solos = [late_night([it], Rng(7)) for it in builds]
    night = party_against_solo(late_night(builds, Rng(7)), solos, NIGHT_MIX)
    return [compare("Four heroes / one", classic, 2), compare("Night Shift, four heroes / one", night, 2)]


def field(crowd: int) -> Callable[[], object]:
    """A crowd spread evenly over a square that grows with it."""
    rng = Rng(7)
    run = late_run(["toaster"], rng, replace(FIRST, arena=replace(FIRST.arena, mat_edge=100.0)))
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
        ours, theirs = battle(late_run([shooter], Rng(7)), MIX), baseline()
        pairs = [(bout(ours), bout(theirs)) for _ in range(80)]
        # In the first five seconds the crowd is still on its way.
        within.append(compare(f"180 enemies, {shooter} / baseline", pairs[ticks(5) // BOUT :], 1.5))
    for build in BUILDS:
        ours, theirs = battle(late_night([build], Rng(7)), NIGHT_MIX), baseline()
        pairs = [(bout(ours), bout(theirs)) for _ in range(90)][ticks(5) // BOUT :]
        within.append(compare(f"Night Shift, {build} / baseline", pairs, 2.5))
        stretches = [pairs[first : first + STRETCH] for first in range(0, len(pairs), STRETCH)]
        within.append(compare("  its costliest five seconds", max(stretches, key=ratio_of), 2.5))
    pairs = [(bout(field(10 * CROWD)), bout(field(CROWD))) for _ in range(15)]
    within.append(compare("1,800 enemies / 180 at the same density", pairs, 15))
    return all(within + parties())


if __name__ == "__main__":
    sys.exit(not main())
