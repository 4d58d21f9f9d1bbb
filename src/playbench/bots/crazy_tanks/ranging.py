"""How wrongly an AI judges one rival's place, and how it learns better from its misses."""

from playbench.bots.crazy_tanks.levels import Level
from playbench.rules.crazy_tanks.geometry import Vector, along, compass, map_distance, offset
from playbench.rules.rng import Rng
from playbench.rules.trig import length

UNSETTLING = 45.0
"""Metres moved by the rival that put a whole first miss back into the aim."""
OWN_MOVES = 0.6
"""Its own moves unsettle it less, for it knows how far it went."""
A_DRIVE = 6.0
"""A rival that is this far from where it was has driven there."""
TRACKING, LEAST_UNSETTLED = 0.55, 0.2
"""Each of a rival's drives unsettles it this share as much as the one before, down to a limit."""
CARRIED_OVER = 0.4
"""The share of what a shot at one rival teaches that also holds for the others."""


class RangeEstimate:
    def __init__(self, level: Level, rng: Rng, own: Vector, rival: Vector) -> None:
        self._level = level
        self._rng = rng
        self._own, self._rival = own, rival
        self.error: Vector = (0.0, 0.0, 0.0)
        """From the rival to where the AI aims."""
        self.doubt = 0.0
        """How far off the AI itself expects to be, in metres. It does not know `error`."""
        self._surprise = 1.0
        self._blur(1.0)

    def allow_for_moves(self, own: Vector, rival: Vector) -> None:
        driven = map_distance(rival, self._rival)
        moved = OWN_MOVES * map_distance(own, self._own) + self._surprise * driven
        if driven > A_DRIVE:
            self._surprise = max(LEAST_UNSETTLED, self._surprise * TRACKING)
        self._own, self._rival = own, rival
        self._blur(min(0.7, moved / UNSETTLING))

    def learn_from_another(self) -> None:
        kept = 1 - CARRIED_OVER * self._level.learning
        self.error, self.doubt = along((0.0, 0.0, 0.0), self.error, kept), self.doubt * kept

    def correct(self, wanted: Vector, fell: Vector, hull_radius: float) -> None:
        x, _, z = offset(wanted, fell)
        miss = length(x, z)
        if miss > 2 * self._level.first_miss + 10:
            return  # A shell that a hill stopped halfway says little about the range.
        self.doubt = miss * (1 - self._level.learning)
        if miss > hull_radius:
            self.error = along(self.error, (x, 0.0, z), -self._level.learning)

    def _blur(self, share: float) -> None:
        size = share * self._level.first_miss
        x, z = compass(self._rng.between(0, 360))
        self.error = along(self.error, (x, 0.0, z), size * self._rng.between(0.75, 1.25))
        self.doubt = length(self.doubt, size)
