"""The questions that a page may ask outside a run."""

from typing import TypedDict

from playbench.rules.odd_arms.protocol.demo import Demo
from playbench.rules.odd_arms.protocol.progress import Daily, Entered, Standing


class Answers(TypedDict):
    """What a page gets for each question."""

    daily: Daily
    standing: Standing
    enter: Entered
    demo: Demo
