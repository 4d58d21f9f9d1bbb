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
    envy: float
    """How much a rival appeals for each point of armour that its team has."""
    suspicion: float
    """And for each point of harm that it leaves to others to do."""
    dodging: float
    """The odds that it drives off in a volley, when one shell could finish it."""
    merciful: bool = False
    """It keeps to plain shells, and aims them wide of any rival that is not ahead of it."""


LEVELS = {
    "gentle": Level(34.0, 0.5, 0.9, 5.0, 5.0, 16.0, 0, 0.3, 1.0, 0.0, 0.0, merciful=True),
    "easy": Level(32.0, 0.55, 0.8, 5.0, 5.0, 16.0, 25, 0.6, 0.4, 0.06, 0.4),
    "normal": Level(30.0, 0.72, 0.45, 2.4, 2.4, 7.0, 55, 1.0, 0.4, 0.1, 0.85),
    "hard": Level(21.0, 0.9, 0.15, 0.9, 0.8, 4.0, 80, 1.4, 0.7, 0.3, 0.95),
}
