"""How well each level of AI plays."""

from typing import NamedTuple


class Level(NamedTuple):
    first_miss: float
    """About how many metres off its first guess at a rival is."""
    learning: float
    """The share of a miss that it corrects next time."""
    wind_error: float
    """The most by which it misreads the wind, as a share."""
    release_error: float
    """The most by which it lets go early or late, in points of power."""
    bearing_error: float
    """The most by which its hand slips, in degrees."""
    noise: float
    """How much chance sways its choice of target and shell, in points of armour."""
    fetches_below: int
    """The armour at which it goes for a crate."""
    caution: float
    """Points of armour that it would give for each metre of height that it lacks."""


LEVELS = {
    "gentle": Level(48, 0.15, 1.0, 7.0, 8.0, 30, 0, 0.0),
    "easy": Level(32, 0.55, 0.8, 5.0, 5.0, 16, 25, 0.6),
    "normal": Level(30, 0.72, 0.45, 2.4, 2.4, 7, 55, 1.0),
    "hard": Level(21, 0.9, 0.15, 0.9, 0.8, 4, 80, 1.4),
}
