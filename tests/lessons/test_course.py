"""Each lesson can be passed with three stars, and only by doing what it teaches."""

import random
from pathlib import Path

import pytest

from playbench.games import bots_of, definition_of
from playbench.paths import checkout
from playbench.rules.playthrough import Playthrough
from playbench.stage.lessons import GOALS
from playbench.stage.lessons.course import COURSE
from playbench.user_bots.players import ObjectPlayer
from tools import lessons

STARTS = checkout() / "web/lab/lessons/starts"
SOLUTIONS = Path(__file__).with_name("solutions")
LESSONS = {lesson.id: lesson for lesson in COURSE}
each_lesson = pytest.mark.parametrize("lesson", COURSE, ids=list(LESSONS))

IDLE = """
class Bot:
    def decide(self, view):
        return []
"""
MASHERS = {
    "odd-arms": """
from random import randrange, uniform
from playbench import Command
class Bot:
    def decide(self, view):
        move = Command("move", uniform(-1, 1), uniform(-1, 1))
        return [move, Command("dash"), Command("nova"), Command("pick", randrange(3))]
""",
    "crazy-tanks": """
from random import random, randrange
from playbench import Command
class Bot:
    def decide(self, view):
        aim = [Command("target", 1 - view["seat"]), Command("ammo", randrange(6)), Command("charge")]
        return [Command("fire")] if random() < 0.03 else aim
""",
}


def text_in(folder, lesson):
    return (folder / f"{lesson.id}.py").read_text("utf-8")


def verdicts(lesson, source):
    for seed in lesson.seeds:
        names, goal = {}, GOALS[lesson.id]()
        exec(source, names)
        random.seed(seed)
        play = Playthrough(definition_of(lesson.game), lesson.config(seed), bots_of(lesson.game))
        (seat,) = play.config["seats"]
        play.give_seat(seat, ObjectPlayer(names["Bot"](), play, seat))
        while not (play.outcome or goal.watch(play, play.step())):
            pass
        yield goal.verdict(play)


def passes(lesson, source):
    return all(verdict["stars"] for verdict in verdicts(lesson, source))


@each_lesson
def test_the_solution_earns_three_stars(lesson):
    earned = list(verdicts(lesson, text_in(SOLUTIONS, lesson)))
    assert [verdict["stars"] for verdict in earned] == [3, 3, 3], earned


@each_lesson
def test_the_starting_text_fails_and_so_do_the_stupid_ways(lesson):
    ways = {"start": text_in(STARTS, lesson), "idle": IDLE, "masher": MASHERS[lesson.game]}
    previous = COURSE[COURSE.index(lesson) - 1]
    if previous.game == lesson.game:
        ways["previous"] = text_in(SOLUTIONS, previous)
    assert [name for name, source in ways.items() if passes(lesson, source)] == []


@pytest.mark.parametrize(
    ("name", "old", "new", "stars"),
    [
        ("first-steps", "0.2", "0.5", 1),
        ("first-steps", "0.2", "0.8", 2),
        ("first-steps", "0.2", "-1", 0),
        ("there-and-back", "# Add one more if here", 'if x < -9: return [Command("move", 1, 0)]', 1),
        ("crystal-hunt", "down = 0", 'down = crystal["z"] - hero["z"]', 2),
        (
            "tag",
            'if view["enemies"]:\n            enemy = view["enemies"][0]',
            'for enemy in view["enemies"]:',
            1,
        ),
        ("bowling", "return 100", "return 0", 0),
        ("first-shot", "# Fire only", 'if view["charge"] < 55: return\n#', 1),
        ("find-the-range", "best = 30", "best = 74", 0),
        ("crosswind", "60, power)", "60, power, wind=True)", 0),
    ],
)
def test_half_way_earns_fewer_stars(name, old, new, stars):
    source = text_in(STARTS, LESSONS[name]).replace(old, new)
    assert min(verdict["stars"] for verdict in verdicts(LESSONS[name], source)) == stars


def test_the_page_has_the_course_that_is_judged():
    for path, text in lessons.files().items():
        assert (checkout() / path).read_text("utf-8") == text, "Run `python -m tools.protocol`."
