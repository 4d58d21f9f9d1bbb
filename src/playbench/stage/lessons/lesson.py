"""A lesson, and the stars that one game earns in it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from playbench.rules.game import Plain
from playbench.rules.playthrough import Playthrough
from playbench.stage.lessons.measures import Measure


class Lesson(NamedTuple):
    id: str
    """Stars and pupils' bots are stored under it, so it never changes."""
    game: str
    measure: type[Measure]
    marks: tuple[int, int, int]
    """What one, two and three stars need. Where they fall, less is better."""
    seconds: int
    seeds: tuple[int, ...] = (1, 2, 3)
    setup: Mapping[str, object] = {}
    players: Sequence[str] = ("python",)
    tuning: Mapping[str, float] = {}

    def config(self, seed: int) -> Plain:
        return {
            "seed": seed,
            "setup": self.setup,
            "players": self.players,
            "seats": [self.players.index("python")],
            "tuning": self.tuning,
        }

    def stars_for(self, reached: int | None) -> int:
        if reached is None:
            return 0
        less_is_better = self.marks[-1] < self.marks[0]
        return len([mark for mark in self.marks if (reached <= mark if less_is_better else reached >= mark)])


class LessonGoal:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._measure = lesson.measure()

    def watch(self, play: Playthrough[Any], events: Sequence[Plain]) -> bool:
        return self._measure.watch(play, events) or play.seconds >= self._lesson.seconds

    def verdict(self, play: Playthrough[Any]) -> Plain:
        reached = self._measure.reached(play)
        return {"reached": reached, "stars": self._lesson.stars_for(reached)}
