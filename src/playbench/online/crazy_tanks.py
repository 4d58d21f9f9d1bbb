"""Crazy Tanks in a room."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from playbench.bots.crazy_tanks import BOTS
from playbench.rooms.game import OnlineGame
from playbench.rooms.match.turns import InTurns
from playbench.rooms.protocol import Choices, Picks
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.editions import EDITIONS
from playbench.rules.crazy_tanks.setup import ANY_ISLAND, RULE_SETS, valid_island
from playbench.rules.crazy_tanks.views.catalogue import DEFAULT_LEVEL, LEVELS
from playbench.rules.game import Plain


class TankTurns(InTurns):
    pass_command = "pass"
    turn_event = "turn"
    stand_in = DEFAULT_LEVEL

    def is_out(self, seat: int) -> bool:
        return not self.match.play.game.field.tanks[seat].alive


class CrazyTanksOnline(OnlineGame):
    definition = DEFINITION
    bots = MappingProxyType({level: BOTS[level] for level in LEVELS})
    pacing = TankTurns

    def options(self, edition: str) -> Mapping[str, Sequence[str]]:
        return {"island": [ANY_ISLAND, *EDITIONS[edition].islands], "rules": list(RULE_SETS)}

    def allows_choice(self, edition: str, name: str, value: str | int) -> bool:
        if name != "island":
            return super().allows_choice(edition, name, value)
        try:
            valid_island(value, EDITIONS[edition])
        except ValueError:
            return False
        return True

    def slots(self, edition: str) -> Sequence[Picks]:
        return [{"tank": chassis} for chassis in EDITIONS[edition].chassis]

    def setup(self, choices: Choices, seats: Sequence[Picks]) -> Plain:
        tanks = [picks["tank"] for picks in seats]
        return {"tanks": tanks, "island": choices["island"], "rules": choices["rules"]}
