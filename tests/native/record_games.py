"""Plays all sorts of games and mistakes, and prints a line for each. Compiled or not, the lines are the same.

`repr` tells 1 from 1.0, which compiled code could confuse.
"""

import json
import pickle
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from random import Random

import playbench
from playbench import BuiltInBot, Command
from playbench.games import GAMES, bots_of, definition_of
from playbench.replays import read_replay
from playbench.rules.playthrough import Playthrough
from playbench.rules.rerun import Rerun
from playbench.rules.tables import numbers

RELEASED = Path(__file__).parent.parent / "released"
FRIENDS = ["frog", "robot"]
TEAMS = {"tanks": ["jade", "ember", "bolt", "jade"], "teams": [0, 1, 0, 1]}
DRAWN = read_replay(next(RELEASED.rglob("drawn-for-2.replay")))["setup"]
MATCHES = [
    ("odd-arms", {}, ["casual"], 60),
    ("odd-arms", {"mode": "night", "level": 4, "hero": "shroom", "shooter": "duck"}, ["skilled"], 185),
    (
        "odd-arms",
        {"mode": "night", "power": "dash:ice", "friends": FRIENDS},
        ["casual", "idle", "skilled"],
        70,
    ),
    ("odd-arms", {"daily": "2031-01-31"}, ["laps"], 30),
    ("crazy-tanks", {"rules": "high-tide"}, ["hard", "easy", "digger"], 400),
    ("crazy-tanks", {**TEAMS, "turns": "volley"}, ["hard", "normal", "easy", "digger"], 120),
    *(
        ("crazy-tanks", {"island": island}, ["normal"] * 3, 10)
        for island in definition_of("crazy-tanks").editions["first"].islands
    ),
    ("crazy-tanks", DRAWN, ["normal"] * 2, 20),
    ("board-breaker", {}, ["steady"], 60),
]
ODD_VALUES = [1, 1.0, 2.5, True, -1, 1 << 70, 10**400, float("nan"), "1", None, [1], (0, 1), {}]


def show(what, attempt):
    try:
        answer = sha256(repr(attempt()).encode()).hexdigest()
    except Exception as error:
        answer = repr(error)
    print(f"{what!a:.200} -> {answer}")


def watched(name, setup, players, seconds, seed=3, tuning=None):
    """All that a bot, a page and a replay are told, less the bulky ground, which the checkpoints cover."""
    definition = definition_of(name)
    config = {"seed": seed, "setup": setup, "players": players, "tuning": tuning}
    play, encoder, told = Playthrough(definition, config, bots_of(name)), definition.encoder(), []
    for _ in range(seconds):
        told += [encoder.encode(play.game, play.run(definition.rate)), {**play.view(0), "ground": None}]
    return told, play.replay()


def copies(name, setup, players):
    game = playbench.start(name, 5, setup, players=players)
    game.step(seconds=25)
    twins = [game.copy(), deepcopy(game), pickle.loads(pickle.dumps(game)), game]
    futures = {repr((twin.step(seconds=10), twin.digest())) for twin in twins}
    assert len(futures) == 1
    return futures


def mashed(name, setup, seed):
    """Every command at random, from every seat."""
    definition, dice = definition_of(name), Random(seed)
    play, told = Playthrough(definition, {"seed": seed, "setup": setup}), []
    for _ in range(150):
        x, y = (dice.choice([0, 1, 2, -1, 0.5, 45, 1e6]) for _ in "xy")
        told += play.step([Command(dice.choice(definition.commands), x, y, dice.randrange(play.game.seats))])
        told += play.run(dice.randrange(20))
    return told, play.replay()


def stepped(game, command):
    twin = game.copy()
    return twin.step([command]), twin.digest()


def rerun(name, replay):
    return Rerun(definition_of(name), replay).finish().result()


def show_odd_input(name):
    definition, game = definition_of(name), playbench.start(name)
    game.step([Command(definition.commands[0], 1)], 1)
    replay = game._play.replay()
    path = next(iter(numbers(definition.editions["first"])))
    for value in ODD_VALUES:
        for field in Command._fields:
            command = Command(definition.commands[0])._replace(**{field: value})
            show((name, command), lambda command=command: stepped(game, command))
        for place in range(5):
            row = [0, 0, definition.commands[0], 1, 1]
            row[place] = value
            show((name, row), lambda row=row: rerun(name, {**replay, "commands": [row]}))
        show((name, "seat", value), lambda value=value: [*game.view(value)])
        show((name, "seed", value), lambda value=value: playbench.start(name, value).digest())
        show((name, path, value), lambda value=value: playbench.start(name, tuning={path: value}).digest())


def show_odd_setups(name, setup):
    for choice in setup:
        for value in (None, 1.0, 1 << 70, "x", [1], {"hero": 1}):
            odd = {**setup, choice: value}
            show((name, odd), lambda odd=odd: playbench.start(name, 1, odd).digest())


def show_tunings(name, setup, players):
    """Each number in the edition, tuned to an end of its range or doubled, a few at a time."""
    definition, dice = definition_of(name), Random(1)
    known = numbers(definition.editions[definition.newest_edition])
    show((name, "numbers"), lambda: known)
    for _ in range(10):
        paths = dice.sample(sorted(known), 4)
        tuning = {path: dice.choice([0, 1, 1, known[path] * 2, known[path] * 20]) for path in paths}
        show((name, tuning), lambda tuning=tuning: watched(name, setup, players, 15, tuning=tuning))


def show_borrowed_views():
    """A user's bot may store a view as JSON, and hand it back."""
    for name, bot in (("odd-arms", "skilled"), ("crazy-tanks", "hard")):
        game, adviser = playbench.start(name), BuiltInBot(name, bot)
        game.step(seconds=2)
        view = json.loads(json.dumps(game.view(), default=list))
        show((name, bot), lambda view=view, adviser=adviser: [adviser.decide(view) for _ in range(30)])
    show("landing", lambda: playbench.landing(view, 90, 45, 50, wind=1))


if __name__ == "__main__":
    print(playbench.native.is_compiled())
    for match in MATCHES:
        show(("plays", match), lambda match=match: watched(*match))
    for name, setup, players, _ in (*MATCHES[1:3], *MATCHES[4:6], MATCHES[-1]):
        show(("plays copied", name, setup), lambda a=name, b=setup, c=players: copies(a, b, c))
        show(("plays mashed", name, setup), lambda a=name, b=setup: mashed(a, b, 1))
        show_odd_setups(name, setup)
        show_tunings(name, setup, players)
    code = DRAWN["island"]
    for island in (code[:-3], code + "A", code[:8] + "é" + code[9:], code[:8] + "A" * (len(code) - 8)):
        show(island, lambda island=island: playbench.start("crazy-tanks", 1, {"island": island}).digest())
    for name in GAMES:
        show_odd_input(name)
    show_borrowed_views()
