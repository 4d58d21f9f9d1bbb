"""What the lessons count in a game. Each gives a whole number, so that a pupil sees what is judged."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, TypeAlias

from playbench.rules.playthrough import Playthrough

Play: TypeAlias = Playthrough[Any]
Events: TypeAlias = Sequence[Any]

LINE = 5.0
"""How far from the middle the two lines of `Touches` lie."""


class Measure:
    def watch(self, play: Play, events: Events) -> bool:  # noqa: ARG002
        """Is shown each tick, and says whether the count is settled."""
        return False

    def reached(self, play: Play) -> int | None:
        """None if there was nothing to measure."""
        raise NotImplementedError


class StepsRight(Measure):
    def reached(self, play: Play) -> int:
        return int(play.game.players[0].hero.x)


class Touches(Measure):
    """Of the line on the right and the one on the left, in turn."""

    def __init__(self) -> None:
        self._touches = self._side = 0

    def watch(self, play: Play, events: Events) -> bool:  # noqa: ARG002
        x = play.game.players[0].hero.x
        side = (x >= LINE) - (x <= -LINE)
        if side and side != self._side:
            self._touches, self._side = self._touches + 1, side
        return False

    def reached(self, play: Play) -> int:  # noqa: ARG002
        return self._touches


class Crystals(Measure):
    def __init__(self) -> None:
        self._xp = 0

    def watch(self, play: Play, events: Events) -> bool:  # noqa: ARG002
        for event in events:
            if event["kind"] == "pickup":
                self._xp += event["xp"]
        return False

    def reached(self, play: Play) -> int:  # noqa: ARG002
        return self._xp


class SecondsUnhurt(Measure):
    def watch(self, play: Play, events: Events) -> bool:  # noqa: ARG002
        return _is_hurt(events)

    def reached(self, play: Play) -> int:
        return int(play.seconds)


class KillsUntilMiss(Measure):
    """The count ends with the first dash that hits nothing."""

    def __init__(self) -> None:
        self._missing = False

    def watch(self, play: Play, events: Events) -> bool:  # noqa: ARG002
        player = play.game.players[0]
        missed = self._missing and not player.hero.dashing
        self._missing = player.hero.dashing and not player.rammed
        return bool(missed)

    def reached(self, play: Play) -> int:
        return int(play.figures()["kills"])


class CrystalsUnhurt(Crystals):
    def watch(self, play: Play, events: Events) -> bool:
        super().watch(play, events)
        return _is_hurt(events)


class FirstMiss(Measure):
    """Metres over the map from the first seat's first blast to where its rival's hull stood."""

    def __init__(self) -> None:
        self._target: tuple[float, float, float] | None = None
        self._miss: int | None = None

    def watch(self, play: Play, events: Events) -> bool:
        self._target = self._target or play.game.field.tanks[1].position
        for event in events:
            if event["kind"] == "blast":
                dx, dz = (event["position"][axis] - self._target[axis] for axis in (0, 2))
                self._miss = round(
                    max(0.0, sqrt(dx * dx + dz * dz) - play.game.field.edition.motion.hull_radius)
                )
            if event["kind"] in ("blast", "turn"):
                return True
        return False

    def reached(self, play: Play) -> int | None:  # noqa: ARG002
        return self._miss


class ArmourAtWin(Measure):
    def reached(self, play: Play) -> int | None:
        return int(play.figures()["armour"]) if play.outcome == "win" else None


def _is_hurt(events: Events) -> bool:
    return any(event["kind"] == "hurt" for event in events)
