"""Adds up the games as they come, so that memory does not grow with their number."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from playbench.simulation.shares import interval
from playbench.tournament.entrants import Entrant
from playbench.tournament.games import Side
from playbench.tournament.text import printable

MOST_TIMEOUTS = 3
"""A bot that has been too slow this often forfeits the rest unplayed, so that it cannot hold up the class."""


class Row(TypedDict):
    rank: int
    bot: str
    runs: int
    wins: int
    draws: int
    forfeits: int
    share: float
    low: float
    high: float
    points: float
    reason: str


class Record:
    def __init__(self) -> None:
        self.outcomes = Counter[str]()
        self.points = 0.0
        self.timeouts = 0
        self.reason = ""
        """For its first forfeit."""


class Standings:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._entrants = entrants
        self._records = [Record() for _ in entrants]

    def add(self, side: Side) -> None:
        record = self._records[side.entrant]
        record.outcomes[side.outcome] += 1
        record.points += side.points
        record.timeouts += side.slow
        record.reason = record.reason or side.reason

    def is_out(self, entrant: int) -> bool:
        return self._records[entrant].timeouts >= MOST_TIMEOUTS

    def ranked(self) -> list[tuple[int, Row]]:
        """Each row with its entrant, by wins, then points, then fewest forfeits. Equals share a rank."""
        merits = [(it.outcomes["win"], it.points, -it.outcomes["forfeit"]) for it in self._records]
        rows = [
            self._row(entrant, 1 + sum(other > merit for other in merits))
            for entrant, merit in enumerate(merits)
        ]
        return sorted(enumerate(rows), key=lambda pair: pair[1]["rank"])

    def _row(self, entrant: int, rank: int) -> Row:
        record = self._records[entrant]
        runs, wins = record.outcomes.total(), record.outcomes["win"]
        low, high = interval(wins, runs)
        return {
            "rank": rank,
            "bot": self._entrants[entrant].name,
            "runs": runs,
            "wins": wins,
            "draws": record.outcomes["draw"],
            "forfeits": record.outcomes["forfeit"],
            "share": round(wins / runs, 3),
            "low": round(low, 3),
            "high": round(high, 3),
            "points": round(record.points / runs, 1),
            "reason": printable(record.reason),
        }
