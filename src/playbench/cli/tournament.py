"""`playbench tournament`"""

import json
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text
from typer import Argument, Option

from playbench.cli.simulate import AsJson, FirstSeed, GameName, Settings
from playbench.simulation.shares import share
from playbench.simulation.trial import simulation_of
from playbench.tournament.results import PAGE, Results
from playbench.tournament.standings import Row
from playbench.tournament.tournament import Tournament


def tournament(
    game: GameName,
    bots: Annotated[
        list[str], Argument(metavar="BOT...", help="Bot files, folders of them, and built-in bots.")
    ],
    runs: Annotated[
        int | None, Option(min=1, max=1_000_000, help="How many seeds: 20, or 2 where bots meet in pairs.")
    ] = None,
    seed: FirstSeed = 1,
    settings: Settings = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write a CSV, a page and the replays there.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rank many bots on the same seeds. Their files run with your own rights."""
    contest, errors = Tournament(game, bots, seed, runs, settings or ()), Console(stderr=True)
    results = Results(contest, out) if out else None
    games = contest.play(results.replays if results else None)
    for played in track(games, "Playing", total=contest.length, console=errors, transient=True):
        if results:
            results.add(played)
    rows = [row for _, row in contest.standings.ranked()]
    if as_json:
        print(*map(json.dumps, rows), sep="\n")
    else:
        Console().print(_table(game, rows))
    if out and results:
        results.finish()
        errors.print(
            Text(f"The standings are in {out / PAGE}. To watch: playbench replay {out}"), soft_wrap=True
        )


def _table(game: str, rows: list[Row]) -> Table:
    points = simulation_of(game).POINTS.title()
    table = Table(
        "Rank",
        Column("Bot", overflow="fold"),
        "Runs",
        "Won",
        points,
        "Forfeits",
        Column("Why", overflow="fold"),
    )
    for row in rows:
        figures = (
            row["runs"],
            share(row["wins"], row["runs"]),
            f"{row['points']:,.0f}",
            row["forfeits"] or "",
        )
        table.add_row(*(Text(str(value)) for value in (row["rank"], row["bot"], *figures, row["reason"])))
    return table
