"""A bot swings and buys for a fixed stretch, and the report shows how far it got."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from rich.table import Column, Table

from playbench.bots import board_breaker as bots
from playbench.rules.board_breaker.edition import NEWEST
from playbench.rules.board_breaker.game import BoardBreaker
from playbench.rules.board_breaker.protocol import Event
from playbench.rules.playthrough import Playthrough
from playbench.simulation.trial import Result, Seating, Trial

SECONDS = 120
DEFAULT_BOT = "steady"
POINTS = "diamonds"
DUEL = ()
BOTS = list(bots.BOTS)
CHOICES: Mapping[str, Sequence[str]] = {}
FIGURES = ("swings", "hits", "boards", "earned", "diamonds", *NEWEST.upgrades)


def seating(trial: Trial) -> Seating:
    return Seating({"seed": trial.seed, "setup": {"seconds": SECONDS}, "players": [trial.bot]}, bots.BOTS)


class Tally:
    unfinished = False
    stalled_seat = None

    def __init__(self, _trial: Trial, play: Playthrough[BoardBreaker]) -> None:
        self._play = play
        self._counts = Counter[str]()

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            self._counts[event["kind"]] += 1
            if event["kind"] == "break":
                self._counts["earned"] += event["diamonds"]

    def figures(self) -> Result:
        counts = self._counts
        return {
            "swings": counts["swing"],
            "hits": counts["hit"],
            "boards": counts["break"],
            "earned": counts["earned"],
            **self._play.figures(),
        }


def report(results: Sequence[Result]) -> list[Table]:
    heading = f"Seed {results[0]['seed']}" if len(results) == 1 else f"Median of {len(results)}"
    table = Table(f"In {SECONDS} seconds", Column(heading, justify="right"), title="Розбивач Дошок")
    for figure in FIGURES:
        table.add_row(figure, f"{median(result[figure] for result in results):g}")
    if len(results) == 1:
        table.add_row("digest", results[0]["digest"])
    return [table]
