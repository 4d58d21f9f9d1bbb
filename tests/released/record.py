"""Pins the editions and records the newest ones' replays: `python -m tests.released.record`. It only adds."""

import json
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.drawn_islands import scribble
from playbench.games import GAMES, bots_of, definition_of
from playbench.replays import save_replay
from playbench.rules import crazy_tanks, odd_arms
from playbench.rules.game import Command
from playbench.rules.playthrough import Playthrough
from playbench.rules.tables import contents

REPLAYS = Path(__file__).with_name("replays")
EDITIONS = Path(__file__).with_name("editions")


def odd_arms_openings():
    """Between them they have every hero, weapon of the loadout and level."""
    first = odd_arms.DEFINITION.editions[odd_arms.DEFINITION.newest_edition]
    returnings, shooters = list(first.returnings), list(first.shooters)
    for place, hero in enumerate(first.heroes):
        loadout = {
            "hero": hero,
            "returning": returnings[place % len(returnings)],
            "shooter": shooters[place // 2 % len(shooters)],
        }
        if place < 2:
            yield f"classic-{hero}", loadout, ["casual"]
        yield f"night-{hero}", {**loadout, "mode": "night", "level": 1 + place % 5}, ["skilled"]
    yield "daily", {"daily": "2026-12-25"}, ["skilled"]
    yield "party-classic", {"friends": ["frog"]}, ["laps", "buddy"]
    friends = [{"hero": "snail", "power": "clock:whirlpool"}, {"hero": "robot", "power": "kill:heal"}]
    yield (
        "party-night",
        {"mode": "night", "power": "dash:ice", "friends": friends},
        ["casual", "buddy", "laps"],
    )


def crazy_tanks_openings():
    """Between them they have every island, a drawn one, both rule sets, a duel, teams and volleys."""
    told = crazy_tanks.catalogue()
    parties = [
        ("duel", 2, {}),
        ("three-way", 3, {"rules": "high-tide"}),
        ("teams", 4, {"teams": [0, 0, 1, 1]}),
        ("five", 5, {}),
        ("volley", 6, {"turns": "volley"}),
        ("high-tide-volley", 6, {"turns": "volley", "rules": "high-tide", "teams": [0, 1, 2] * 2}),
    ]
    for island, (name, count, setup) in zip(cycle(told["islands"]), parties):
        tanks = [tank["id"] for tank in told["tanks"]] * 2
        yield f"{name}-{island}", {"tanks": tanks[:count], "island": island, **setup}, ["hard"] * count
    for tanks in (2, 6):
        yield f"drawn-for-{tanks}", {"tanks": ["jade"] * tanks, "island": scribble(7)}, ["hard"] * tanks


OPENINGS = {
    "odd-arms": odd_arms_openings,
    "crazy-tanks": crazy_tanks_openings,
    "board-breaker": lambda: [("swings", {"seconds": 120}, list(bots_of("board-breaker"))[:1])],
}


def played(game, seed, setup, players):
    play = Playthrough(definition_of(game), {"seed": seed, "setup": setup, "players": players}, bots_of(game))
    while not play.outcome:
        if seed % 4 == 0 and game == "odd-arms" and play.game.phase == "won":
            play.replay_tick({play.tick: [Command("overtime")]})
        if game == "crazy-tanks" and not play.tick % 1200:
            x, _, z = play.game.field.living()[0].position
            play.replay_tick({play.tick: [Command("drop", round(x) + 9, round(z), seat=1)]})
        play.step()
    return play


def keep(game, name, make):
    file = REPLAYS / game / definition_of(game).newest_edition / f"{name}.replay"
    if not file.exists():
        play = make()
        print(save_replay(play, file), play.outcome, round(play.seconds))


def lines_of(edition):
    """A function in a table is pinned by the replays."""
    return [f"{path} = {json.dumps(value)}" for path, value in contents(edition) if not callable(value)]


def pin(game, name):
    file, lines = EDITIONS / f"{game}-{name}.txt", lines_of(definition_of(game).editions[name])
    if lost := file.exists() and set(file.read_text().splitlines()) - set(lines):
        raise SystemExit(f"{file.name} has changed, so make a new edition instead: {sorted(lost)[:5]}")
    file.write_text("".join(f"{line}\n" for line in lines), newline="\n")


if __name__ == "__main__":
    for game in GAMES:
        for name in definition_of(game).editions:
            pin(game, name)
    for game, openings in OPENINGS.items():
        for seed, (name, setup, players) in enumerate(openings()):
            keep(game, name, partial(played, game, seed, setup, players))
