"""A bot swings and buys for a fixed stretch, and the report shows how far it got."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from rich.table import Column, Table

from playbench.rules.board_breaker import start
from playbench.rules.board_breaker.bot import SECONDS
from playbench.rules.board_breaker.progress import UPGRADES
from playbench.rules.chance import Chance
from playbench.simulation.trial import Result, Trial

DEFAULT_BOT = "steady"
BOTS = [DEFAULT_BOT]
CHOICES: Mapping[str, Sequence[str]] = {}
FIGURES = ("swings", "hits", "boards", "earned", "diamonds", *UPGRADES)


def play(trial: Trial) -> Result:
    game = start({"bot": trial.bot}, Chance.seeded(trial.seed))
    while game.outcome is None:
        game.step(())
    state, _, events = game.frame()
    counts = Counter(event["kind"] for event in events)
    return {
        "outcome": game.outcome,
        "seconds": SECONDS,
        "swings": counts["swing"],
        "hits": counts["hit"],
        "boards": counts["break"],
        "earned": sum(event["diamonds"] for event in events if event["kind"] == "break"),
        "diamonds": state["progress"]["diamonds"],
        **state["progress"]["levels"],
        "digest": game.digest(),
    }


def report(results: Sequence[Result]) -> list[Table]:
    heading = f"Seed {results[0]['seed']}" if len(results) == 1 else f"Median of {len(results)}"
    table = Table(f"In {SECONDS} seconds", Column(heading, justify="right"), title="Розбивач Дошок")
    for figure in FIGURES:
        table.add_row(figure, f"{median(result[figure] for result in results):g}")
    if len(results) == 1:
        table.add_row("digest", results[0]["digest"])
    return [table]
