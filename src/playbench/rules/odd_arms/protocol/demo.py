"""What a page is given to show a power at work."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.state import State
from playbench.rules.odd_arms.protocol.terms import Setup


class DemoFrame(TypedDict):
    """As a frame of a run."""

    state: State
    arrays: Mapping[str, Sequence[float]]
    events: list[Event]
    time: float


class Demo(TypedDict):
    setup: Setup
    frames: list[DemoFrame]
