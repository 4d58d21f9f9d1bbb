"""The Lab's lessons: the games that each is checked on, and what it asks of them."""

from collections.abc import Callable, Mapping
from functools import partial

from playbench.stage.goal import Goal
from playbench.stage.lessons.course import COURSE
from playbench.stage.lessons.lesson import LessonGoal

GOALS: Mapping[str, Callable[[], Goal]] = {lesson.id: partial(LessonGoal, lesson) for lesson in COURSE}
