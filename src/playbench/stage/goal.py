"""What a lesson asks of a game."""

from collections.abc import Sequence
from typing import Any, Protocol

from playbench.rules.game import Plain
from playbench.rules.playthrough import Playthrough


class Goal(Protocol):
    def watch(self, play: Playthrough[Any], events: Sequence[Plain]) -> bool:
        """Is shown each tick once it has been played, and says whether the game may end there."""

    def verdict(self, play: Playthrough[Any]) -> Plain: ...
