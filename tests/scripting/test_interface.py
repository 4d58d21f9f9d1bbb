"""The public names, and the manual's examples as they are written."""

import inspect
import re
import shlex
import subprocess
import sys
import tomllib
from operator import attrgetter

import numpy as np
import pytest

import playbench
from playbench import Command, envs
from playbench.paths import checkout

RELEASED = {
    "start": "game seed setup players tuning",
    "load": "file",
    "verify": "file",
    "landing": "view bearing elevation power",
    "look_ahead": None,
    "draw": None,
    "draw.point": "at colour",
    "draw.line": "start end colour",
    "draw.text": "at words colour",
    "BuiltInBot": "game name seed",
    "Command": "name x y seat",
    "Game.step": "self commands seconds",
    "Game.view": "self seat",
    "Game.copy": "self",
    "Game.digest": "self",
    "Game.save": "self file",
    **dict.fromkeys(
        [
            "Game",
            "Game.seat",
            "Game.winner",
            "Game.figures",
            "Game.outcome",
            "Game.seconds",
            "PlaybenchError",
            "ReplayError",
        ]
    ),
}


def manual(page):
    return (checkout() / "docs" / page).read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", manual(page), re.DOTALL)


@pytest.mark.parametrize("name", RELEASED)
def test_no_public_name_or_argument_is_lost(name):
    thing = attrgetter(name)(playbench)
    if arguments := RELEASED[name]:
        assert " ".join(inspect.signature(thing).parameters).startswith(arguments)


def test_the_manual_lists_every_public_name_and_no_other_is_public():
    members = [f"Game.{name}" for name in vars(playbench.Game) if not name.startswith("_")]
    members += [f"draw.{name}" for name in playbench.draw.__all__]
    assert {*playbench.__all__, *members} == set(RELEASED)
    listed = set(re.findall(r"`([\w./-]+)`", manual("commands.md")))
    assert {*RELEASED, *envs.__all__, "playbench/OddArms-v0"} - listed == set()


def test_importing_and_playing_needs_nothing_but_the_standard_library():
    program = "import sys; known = set(sys.modules); import playbench; playbench.start('odd-arms').step(); "
    program += "print(*set(sys.modules) - known)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert {module.split(".")[0] for module in modules if module[0] != "_"} - sys.stdlib_module_names == {
        "playbench"
    }
    assert not [
        module for module in modules if re.match(r"playbench\.(site|rooms|workshop|envs|cli)", module)
    ]


def test_a_plain_install_asks_for_nothing_heavy():
    wanted = tomllib.loads((checkout() / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert not re.search("numpy|gymnasium|pettingzoo|torch", " ".join(wanted))


def test_the_manuals_examples_work_from_an_empty_folder(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    bot, loop = blocks("python.md", "python")
    (tmp_path / "my_bot.py").write_text(bot)
    for line in "".join(blocks("python.md", "sh")).splitlines():
        _, *words = shlex.split(line.replace("--runs 20", "--runs 2"))
        assert command(*words, *["--verify"] * (words[0] == "replay"))[0] == 0, line
    exec(loop, {})
    assert re.fullmatch(r"(win|loss) [\d.]+ True\n", capsys.readouterr().out)
    pytest.importorskip("pettingzoo")
    for example in blocks("agents.md", "python"):
        exec(example, {})
    assert playbench.verify("episode.replay") and playbench.verify("match.replay")


@pytest.mark.parametrize("name", ["odd-arms", "crazy-tanks"])
def test_the_manual_names_all_that_a_view_holds(name):
    assert [key for key in playbench.start(name).view() if f"`{key}`" not in manual("python.md")] == []


def test_a_saved_game_plays_on_against_its_bot(tmp_path):
    game = playbench.start("crazy-tanks", 3, {"tanks": ["jade", "jade"]}, players=["hard", "python"])
    assert game.seat is None
    while game.seat is None:
        game.step()
    game.save(tmp_path / "duel.replay")
    twins = [game, game.copy(), playbench.load(tmp_path / "duel.replay")]
    for twin in twins:
        assert twin.view()["seat"] == 1
        twin.step([Command("pass")], 20)
    assert len({twin.digest() for twin in twins}) == 1
    assert game.view()["round"] == 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"setup": {"heor": "frog"}}, "no choice called 'heor'"),
        ({"setup": {"hero": "dog"}}, "no hero called 'dog'"),
        ({"players": ["ace"]}, "no player called 'ace'"),
        ({"seed": -1}, "A seed is a whole number"),
    ],
)
def test_a_wrong_start_is_explained(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        playbench.start("odd-arms", **arguments)


@pytest.mark.parametrize(
    ("name", "setup", "tuning"),
    [
        ("odd-arms", {"mode": "night", "level": 2, "pool": 5}, {"toaster.count": 2}),
        ("board-breaker", {"diamonds": 7, "levels": {"strength": 3}, "seconds": 9}, {"splinters": 2}),
    ],
)
def test_numpys_numbers_play_and_are_saved_as_pythons(tmp_path, name, setup, tuning):
    def as_numpy(value):
        if isinstance(value, dict):
            return {key: as_numpy(part) for key, part in value.items()}
        return np.array(value)[()]

    for number, file in ((lambda value: value, "python"), (as_numpy, "numpy")):
        game = playbench.start(name, number(3), number(setup), tuning=number(tuning))
        game.step([Command(game._play.definition.commands[0], number(1))], number(1))
        assert game.view(number(0)) == game.view()
        game.save(tmp_path / file)
    assert (tmp_path / "numpy").read_bytes() == (tmp_path / "python").read_bytes()


def test_a_shot_in_single_precision_lands_where_any_does():
    view = playbench.start("crazy-tanks").view()
    assert playbench.landing(view, *np.float32([30, 45, 50])) == playbench.landing(view, 30, 45, 50)


@pytest.mark.parametrize(("commands", "seconds"), [(["dash"], 1), ("dash", 1), ([], float("inf"))])
def test_a_wrong_step_is_explained_and_plays_nothing(commands, seconds):
    game = playbench.start("odd-arms")
    with pytest.raises(ValueError, match="A step takes"):
        game.step(commands, seconds)
    assert game.seconds == 0


def test_one_step_takes_commands_for_several_seats():
    game = playbench.start("odd-arms", setup={"friends": ["frog", "snail"]})
    game.step([Command("move", 0, -1), Command("move", 0, 1, seat=2)], 0.5)
    assert [round(game.view(seat)["hero"]["z"]) for seat in range(3)] == [-3, 0, 3]
    with pytest.raises(ValueError, match="seats are 0 to 2"):
        game.step([Command("dash", seat=3)])
