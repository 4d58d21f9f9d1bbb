"""How well each level of AI plays."""

from typing import NamedTuple


class Level(NamedTuple):
    first_miss: float
    """How far off its first guess at a rival is, as a share of the range."""
    learning: float
    """The share of a miss that it corrects next time."""
    wind_error: float
    """The most by which it misreads the wind, as a share."""
    release_error: float
    """The most by which it lets go early or late, in points of power."""
    bearing_error: float
    """The most by which its hand slips, in degrees."""
    whim: float
    """How much chance sways its choice of target and shell, in points of armour."""
    fetches_below: int
    """The armour at which it goes for a crate."""


LEVELS = {
    "easy": Level(0.26, 0.55, 0.7, 3.6, 3.4, 12, 40),
    "normal": Level(0.21, 0.7, 0.45, 2.2, 2.0, 7, 60),
    "hard": Level(0.13, 0.85, 0.2, 1.1, 1.0, 4, 80),
}
