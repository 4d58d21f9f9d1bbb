"""The lessons' goals."""

from collections.abc import Callable, Mapping

from playbench.stage.goal import Goal

GOALS: Mapping[str, Callable[[], Goal]] = {}
