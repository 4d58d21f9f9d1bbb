"""Version 1 of Crazy Tanks for PettingZoo: up to six tanks, teams and volleys."""

from itertools import cycle, islice
from numbers import Integral
from typing import Any

from playbench.envs.crazy_tanks import CrazyTanksEnv, View, others
from playbench.rules.crazy_tanks.editions.second import SECOND


class CrazyTanksPartyEnv(CrazyTanksEnv):
    edition = "second"
    metadata = {**CrazyTanksEnv.metadata, "name": "crazy_tanks_v1"}  # noqa: RUF012 (PettingZoo's own)

    def __init__(self, **options: Any) -> None:
        """`tanks` and `teams` may also be counts, as for `simulate`."""
        tanks, teams = options.get("tanks"), options.get("teams")
        if isinstance(teams, Integral) and teams not in (2, 3):
            raise ValueError(f"There are two or three teams, not {teams}.")
        if tanks is None and teams is not None:
            tanks = 2 * teams if isinstance(teams, Integral) else len(teams)
        if isinstance(tanks, Integral):
            if not 2 <= int(tanks) <= len(SECOND.colours):
                raise ValueError(f"A match has 2 to {len(SECOND.colours)} tanks, not {tanks}.")
            options["tanks"] = list(islice(cycle(SECOND.chassis), int(tanks)))
        if isinstance(teams, Integral):
            options["teams"] = [seat % teams for seat in range(len(options["tanks"]))]
        super().__init__(**options)
        self.metadata = {**self.metadata, "is_parallelizable": options.get("turns") == "volley"}

    def _check_seats(self, tanks: int) -> None:
        """It seats whatever the rules do."""

    def _figures(self, view: View) -> list[float]:
        team = view["tanks"][view["seat"]]["team"]
        return super()._figures(view) + [tank["team"] == team for tank in others(view)]

    def _earned_in_turn(self, before: View, after: View) -> float:  # noqa: ARG002
        """A shell may land on another's turn, and hurt a friend, so `_earned_since` counts what it did."""
        return 0.0

    def _earned_since(self, was: View, now: View) -> float:
        return super()._earned_since(was, now) + float(now["dealt"] - was["dealt"]) / SECOND.armour
