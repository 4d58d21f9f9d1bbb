"""What runs in the Lab's sandbox, here on CPython. The browser tests show that it is held in."""

import json
import sys

import pytest

from playbench import Command, draw, start
from playbench.games import bots_of, definition_of
from playbench.lab.run import Follower, Run
from playbench.paths import checkout
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import rows_of
from playbench.simulation.runner import play_trial, set_up
from playbench.simulation.trial import Trial

ARENA = {"game": "odd-arms", "config": {"seed": 1, "players": ["python"]}}
DUEL = {
    "game": "crazy-tanks",
    "config": {"seed": 1, "setup": {"tanks": ["jade", "ember"]}, "players": ["python", "easy"], "seats": [0]},
}
WANDERER = """
import random
from playbench import Command, look_ahead

class Bot:
    def __init__(self):
        self.pace = random.random()

    def decide(self, view):
        if random.random() < 0.02:
            look_ahead().step()
        return [Command("move", self.pace * random.uniform(-1, 1), random.uniform(-1, 1))]
"""


def deciding(*lines):
    """A bot whose third call runs these, from line 8 on. The fourth ends the run."""
    head = ["from playbench import Command, draw", "class Bot:", "  calls = 0", "  def decide(self, view):"]
    head += ["    self.calls += 1", "    if self.calls > 3: raise SystemExit", "    if self.calls == 3:"]
    return "\n".join([*head, *(f"      {line}" for line in lines)])


@pytest.fixture
def play(tmp_path):
    def reports_of(source, request=ARENA):
        file, reports = tmp_path / "mine.py", []
        file.write_text(source, "utf-8")
        Run(str(file), request, lambda report: reports.append(json.loads(report)), lambda: None).play()
        return reports

    return reports_of


def decisions(reports):
    return [report["decision"] for report in reports if "decision" in report]


@pytest.mark.parametrize("game", ["odd-arms", "crazy-tanks"])
def test_a_file_plays_as_it_does_under_simulate(play, tmp_path, game):
    source = WANDERER if game == "odd-arms" else (checkout() / "examples/crazy_tanks_bot.py").read_text()
    (tmp_path / "same.py").write_text(source)
    trial = Trial(seed=5, bot=str(tmp_path / "same.py"), choices={"mode": "duel"} if "tanks" in game else {})
    config = set_up(game, trial)[0].config
    reports = play(source, {"game": game, "config": config})

    given = {decision["tick"]: decision["commands"] for decision in decisions(reports)}
    trusted = Playthrough(definition_of(game), config, bots_of(game))
    while trusted.tick < reports[-1]["until"]:
        trusted.step([Command(*command, config["seats"][0]) for command in given.get(trusted.tick, [])])
    assert reports[-1] == {"until": trusted.tick, "done": True}
    assert trusted.outcome
    assert trusted.digest() == play_trial(game, trial)["digest"]


@pytest.mark.parametrize(
    ("source", "cause", "line", "ending"),
    [
        (deciding("x = 1", "view['nope']"), "error", 9, "KeyError: 'nope'"),
        (deciding("raise KeyboardInterrupt"), "error", 8, "KeyboardInterrupt"),
        (deciding("import sys", "sys.exit(3)"), "error", 9, "SystemExit: 3"),
        (deciding("def again(): again()", "again()"), "error", 8, "maximum recursion depth exceeded"),
        (deciding("raise MemoryError"), "memory", 8, "MemoryError"),
        (deciding("import nothing.here"), "not-in-lab", 8, "nothing is not in the Lab."),
        (deciding("import json", "json.loads('{')"), "error", 9, "(char 1)"),
        (deciding("draw.point('here')"), "error", 8, "not 'here'."),
        (deciding("draw.point((0, float('nan')))"), "error", 8, "not (0, nan)."),
        (deciding("draw.point((0, 0), 'url(x)')"), "error", 8, "not 'url(x)'."),
        (deciding("return 'move'"), "error", 4, "a list of Command, not 'move'."),
        (deciding("speed = 0,8", "return [Command('move', speed)]"), "error", 9, "not (0, 8)."),
        (deciding("Command('move')", "return [Command('move', '1')]"), "error", 4, "not '1'."),
        (deciding("# Command('mvoe')", "return [Command('mvoe')]"), "error", 9, "clock-out."),
        (deciding("return [Command('dash')] * 1001"), "error", None, "250,000 in a game."),
        (deciding("raise ValueError('x' * 10**6)"), "error", 8, "xxx"),
    ],
    ids=lambda value: value.splitlines()[-1].strip() if "\n" in str(value) else "",
)
def test_a_mistake_gives_its_line_its_time_and_only_the_bots_frames(play, source, cause, line, ending):
    last = play(source)[-1]
    mistake = last["mistake"]
    assert (last["until"], last["done"], mistake["cause"], mistake.get("line")) == (12, True, cause, line)
    assert mistake["traceback"].endswith(ending)
    assert len(mistake["traceback"]) < 4001
    assert mistake["traceback"].count("File ") == mistake["traceback"].count('File "bot.py"')


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("x = 1\nif x\n", 2, "SyntaxError"),
        ("print('hello')\n1 / 0", 2, "ZeroDivisionError"),
        ("class Bot:\n def decide(view): pass", 2, "takes 1 positional"),
        ("class Robot: pass", None, "needs a class Bot"),
        ("class Bot:\n def __init__(self):\n  oops\n def decide(self, view): pass", 3, "NameError"),
    ],
)
def test_a_file_that_does_not_load_says_why(play, source, line, words):
    last = play(source)[-1]
    assert (last["until"], last["mistake"].get("line")) == (0, line)
    assert words in last["mistake"]["traceback"]
    assert last["decision"]["printed"] == ("hello\n" if "hello" in source else "")


def test_an_overrun_is_reported_before_the_bot_can_catch_it(tmp_path, monkeypatch):
    file, reports = tmp_path / "mine.py", []
    file.write_text(deciding("import sys", "try: sys.alarm(sys._getframe())", "except BaseException: pass"))
    run = Run(str(file), ARENA, lambda report: reports.append(json.loads(report)), lambda: None)
    monkeypatch.setattr(sys, "alarm", run.overrun, raising=False)
    run.play()
    first = next(report["mistake"] for report in reports if "mistake" in report)
    assert (first["cause"], first["line"]) == ("too-long", 9)


def test_prints_and_drawings_come_with_their_decision_and_are_bounded(play):
    source = deciding(
        "draw.line({'x': 1, 'y': 2, 'z': 3}, (4, 5), 'red')",
        "draw.text({'x': 1.234, 'z': 1e99}, 7)",
        "for n in range(20_000): print(n); draw.point([n, 0])",
    )
    _, quiet, loud, _ = decisions(play(source))
    assert (quiet["printed"], quiet["drawings"]) == ("", [])
    assert loud["drawings"][:2] == [
        {"kind": "line", "at": [1, 2, 3], "to": [4, 5], "colour": "red"},
        {"kind": "text", "at": [1.23, 1e6], "text": "7", "colour": "yellow"},
    ]
    assert (len(loud["drawings"]), len(loud["printed"]), loud["printed"][-2:]) == (300, 10_002, "…\n")


def test_a_tank_that_prints_for_ever_and_never_fires_is_cut_short_and_given_up(play):
    reports = play("class Bot:\n def decide(self, view): print('x' * 5000)", DUEL)
    printed = [len(decision["printed"]) for decision in decisions(reports)]
    assert (printed[0], printed[-1]) == (5001, 202)
    assert reports[-1] == {"until": 120 * definition_of("crazy-tanks").rate + 1, "done": True}


def test_drawing_does_nothing_outside_the_lab(play):
    play(deciding("pass"))
    assert [draw.point("anything"), draw.line(1, 2), draw.text(None, "x", 3)] == [None] * 3


def test_a_follower_sees_the_game_that_the_page_is_playing(tmp_path):
    file, reports = tmp_path / "mine.py", []
    file.write_text("class Bot:\n def decide(self, view): print(view['tanks'], view['wind'])")
    follower = Follower(str(file), DUEL, lambda report: reports.append(json.loads(report)), lambda: None)
    follower.play()
    game = start("crazy-tanks", 1, DUEL["config"]["setup"], players=["python", "easy"])
    told = 0
    for _ in range(2):
        game.step([Command("pass")])
        while game.seat is None:
            game.step()
        rows = list(rows_of(game._play.record))
        follower.answer(json.dumps([rows[told:], game._play.tick]))
        told = len(rows)
        assert reports[-1]["decision"]["printed"] == f"{game.view()['tanks']} {game.view()['wind']}\n"
