"""ODD ARMS in a room."""

from collections.abc import Sequence
from types import MappingProxyType

from playbench.bots.odd_arms import BOTS
from playbench.rooms.game import OnlineGame, Options
from playbench.rooms.lobby import DRAWINGS, POWER
from playbench.rooms.match.real_time import InRealTime
from playbench.rooms.protocol import Choices, Picks
from playbench.rules.game import Plain
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.editions import EDITIONS
from playbench.rules.odd_arms.setup import MOST_FRIENDS

BUDDY = "buddy"


class PartyTime(InRealTime):
    stand_in = BUDDY


class OddArmsOnline(OnlineGame):
    definition = DEFINITION
    bots = MappingProxyType({BUDDY: BOTS[BUDDY]})
    pacing = PartyTime
    rotates_seats = False

    def options(self, edition: str) -> Options:
        modes = EDITIONS[edition].modes
        levels = range(1, max(len(mode.levels) for mode in modes.values()) + 2)
        return {"mode": list(modes), "level": levels, DRAWINGS: ["on", "off"]}

    def slots(self, edition: str) -> Sequence[Picks]:
        """Each has another loadout, which a buddy keeps."""
        tables = EDITIONS[edition]
        loadouts = zip(
            range(MOST_FRIENDS + 1), tables.heroes, tables.returnings, tables.shooters, strict=False
        )
        return [{"hero": hero, "returning": one, "shooter": other} for _, hero, one, other in loadouts]

    def pick_options(self, edition: str) -> Options:
        tables = EDITIONS[edition]
        powers = [
            f"{trigger}:{effect}" for trigger in tables.powers.triggers for effect in tables.powers.effects
        ]
        return {
            "hero": [*tables.heroes],
            "returning": [*tables.returnings],
            "shooter": [*tables.shooters],
            POWER: ["", *powers],
        }

    def setup(self, choices: Choices, seats: Sequence[Picks]) -> Plain:
        return {"mode": choices["mode"], "level": choices["level"], **seats[0], "friends": list(seats[1:])}
