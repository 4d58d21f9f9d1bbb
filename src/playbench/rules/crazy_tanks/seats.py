"""Reads who plays from a setup."""

from collections.abc import Mapping

from playbench.rules.crazy_tanks.ai.levels import LEVELS
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.crazy_tanks.tank import HUMAN, Tank
from playbench.rules.game import Setup

SEAT_COUNTS = (2, 3)
DEFAULT_LEVEL = "normal"
DEFAULT_SEATS = tuple(
    {"tank": model, "player": DEFAULT_LEVEL if seat else HUMAN} for seat, model in enumerate(CHASSIS)
)


def seat_tanks(setup: Setup) -> list[Tank]:
    seats = setup.get("seats", DEFAULT_SEATS)
    if not isinstance(seats, list | tuple) or len(seats) not in SEAT_COUNTS:
        raise ValueError("A match needs a list of two or three seats.")
    return [
        Tank(index, _choice(seat, "tank", list(CHASSIS)), _choice(seat, "player", [HUMAN, *LEVELS]))
        for index, seat in enumerate(seats)
    ]


def _choice(seat: object, key: str, known: list[str]) -> str:
    value = seat.get(key) if isinstance(seat, Mapping) else None
    if value not in known:
        raise ValueError(f"A seat's {key} must be one of {', '.join(known)}, not {value!r}.")
    return str(value)
