"""What a page is given to show a power at work."""

from collections.abc import Mapping
from typing import TypedDict

from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.terms import Setup


class DemoFrame(TypedDict):
    """As a frame of a run."""

    state: object
    arrays: Mapping[str, object]
    events: list[Event]
    time: float


class Demo(TypedDict):
    setup: Setup
    frames: list[DemoFrame]
