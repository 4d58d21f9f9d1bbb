"""What some seats may know of a match. Views and frames read a turn only through this."""

from collections.abc import Sequence
from typing import NamedTuple

from playbench.rules.crazy_tanks.actions.turn import Turn
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.protocol.terms import Phase


class Viewpoint(NamedTuple):
    field: Battlefield
    turn: Turn
    phase: Phase
    ready: list[int]


def viewpoint(match: Match, seats: Sequence[int]) -> Viewpoint:
    """In a volley they see the private turn of the first of them that is not ready, or else of the last."""
    volley = match.volley
    if not volley:
        return Viewpoint(match.field, match.turn, match.phase, [])
    own = [volley.plans[seat].turn for seat in seats if seat in volley.plans] or [match.turn]
    turn = next((each for each in own if not each.over), own[-1])
    if match.phase != "waiting":
        return Viewpoint(match.field, turn, match.phase, [])
    ready = [seat for seat in volley.plans if seat not in volley.unready]
    return Viewpoint(turn.field, turn, "waiting" if turn.over or turn is match.turn else turn.phase, ready)
