"""Shows what a bot thinks, in the Lab's scene. Anywhere else these calls do nothing.

A place is something from the view with an "x" and a "z", or `(x, z)`, or `(x, y, z)` with a height.
"""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, TypeAlias

__all__ = ["line", "point", "text"]

Place: TypeAlias = Mapping[str, Any] | Sequence[float]
COLOUR = "yellow"

canvas: ContextVar[Callable[..., None] | None] = ContextVar("canvas", default=None)
"""The Lab's. It takes a drawing's kind, and its parts by name."""


def point(at: Place, colour: str = COLOUR) -> None:
    """Marks a place in the game's picture. A place is (x, z), or anything from the view, such as an enemy."""
    if add := canvas.get():
        add("point", at=at, colour=colour)


def line(start: Place, end: Place, colour: str = COLOUR) -> None:
    """Draws a line between two places."""
    if add := canvas.get():
        add("line", at=start, to=end, colour=colour)


def text(at: Place, words: object, colour: str = COLOUR) -> None:
    """Writes words or a number at a place."""
    if add := canvas.get():
        add("text", at=at, text=words, colour=colour)
