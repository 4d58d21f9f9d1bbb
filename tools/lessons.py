"""What the Lab's page must know of the lessons, from the course that judges them."""

from playbench.games import definition_of
from playbench.stage.lessons.course import COURSE
from tools.reference import json_lines

HEADING = "// Written from playbench.stage.lessons.course by `python -m tools.protocol`.\n\n"


def files() -> dict[str, str]:
    """The text of each file, by its path."""
    lessons = [
        {
            "id": lesson.id,
            "game": lesson.game,
            "marks": lesson.marks,
            "seconds": lesson.seconds,
            "ticks": lesson.seconds * definition_of(lesson.game).rate,
            "seeds": lesson.seeds,
            "config": lesson.config(lesson.seeds[0]),
        }
        for lesson in COURSE
    ]
    typed = '/** @type {import("./lessons.js").Entry[]} */\n'
    return {"web/lab/lessons/course.js": f"{HEADING}{typed}export default {json_lines(lessons)};\n"}
