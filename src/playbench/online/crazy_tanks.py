"""Crazy Tanks in a room."""

from collections.abc import Sequence
from itertools import cycle
from types import MappingProxyType

from playbench.bots.crazy_tanks import BOTS
from playbench.rooms.game import OnlineGame, Options
from playbench.rooms.match.pacing import Pacing
from playbench.rooms.match.timed import Timed
from playbench.rooms.match.turns import InTurns
from playbench.rooms.match.volleys import InVolleys
from playbench.rooms.protocol import Choices, Picks, RefusalError
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.editions import EDITIONS
from playbench.rules.crazy_tanks.setup import ANY_ISLAND, RULE_SETS, valid_island
from playbench.rules.crazy_tanks.views.catalogue import DEFAULT_LEVEL, LEVELS
from playbench.rules.game import Plain

TEAMS = (0, 2, 3)
"""0 is free for all."""


class TankPacing(Timed):
    pass_command = "pass"
    stand_in = DEFAULT_LEVEL
    asides = ("drop",)

    def is_out(self, seat: int) -> bool:
        return not self.match.play.game.field.tanks[seat].alive


class TankTurns(TankPacing, InTurns):
    turn_event = "turn"


class TankVolleys(TankPacing, InVolleys):
    pass


PACINGS: dict[str | int, type[Pacing]] = {"alternate": TankTurns, "volley": TankVolleys}


class CrazyTanksOnline(OnlineGame):
    """A slot's `team` counts round the teams that the host has chosen, so it suits any number of them."""

    definition = DEFINITION
    bots = MappingProxyType({level: BOTS[level] for level in LEVELS})
    pacing = TankTurns
    shares_devices = True

    def options(self, edition: str) -> Options:
        return {
            "island": [ANY_ISLAND, *EDITIONS[edition].islands],
            "rules": list(RULE_SETS),
            "turns": list(PACINGS),
            "teams": TEAMS,
            **TankVolleys.options,
        }

    def pacing_for(self, choices: Choices) -> type[Pacing]:
        return PACINGS[choices["turns"]]

    def allows_choice(self, edition: str, name: str, value: str | int) -> bool:
        if name != "island":
            return super().allows_choice(edition, name, value)
        try:
            valid_island(value, EDITIONS[edition])
        except ValueError:
            return False
        return True

    def slots(self, edition: str) -> Sequence[Picks]:
        tables = EDITIONS[edition]
        pairs = zip(tables.colours, cycle(tables.chassis))
        return [
            {"tank": tank, "colour": colour, "team": str(index)} for index, (colour, tank) in enumerate(pairs)
        ]

    def pick_options(self, edition: str) -> Options:
        return {"tank": list(EDITIONS[edition].chassis), "team": [str(team) for team in range(max(TEAMS))]}

    def setup(self, choices: Choices, seats: Sequence[Picks]) -> Plain:
        setup: dict[str, object] = {name: choices[name] for name in ("island", "rules", "turns")}
        setup |= {
            "tanks": [picks["tank"] for picks in seats],
            "colours": [picks["colour"] for picks in seats],
        }
        if teams := int(choices["teams"]):
            setup["teams"] = _numbered([int(picks["team"]) % teams for picks in seats])
        return setup


def _numbered(teams: Sequence[int]) -> list[int]:
    """Without gaps, for a team may have nobody in it."""
    playing = sorted(set(teams))
    if len(playing) < 2:
        raise RefusalError("not-allowed")
    return [playing.index(team) for team in teams]
