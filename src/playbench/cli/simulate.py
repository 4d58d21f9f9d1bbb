"""`playbench simulate`"""

import json
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from playbench.games import GAMES
from playbench.simulation.planning import plan
from playbench.simulation.runner import play_all
from playbench.simulation.trial import simulation_of

GameName = Annotated[str, Argument(help=" | ".join(GAMES))]
FirstSeed = Annotated[int, Option(min=0, help="The first run's seed. Each next run adds 1.")]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="Fix a choice (hero=frog) or a number (toaster.damage=2)."),
]
AsJson = Annotated[bool, Option("--json", help="Print one object a line instead of tables.")]


def simulate(
    game: GameName,
    seed: FirstSeed = 1,
    bot: Annotated[
        str | None, Option(help="Who plays: one of the game's bots, or your own .py file.")
    ] = None,
    runs: Annotated[int, Option(min=1, max=1_000_000, help="How many runs, spread over all cores.")] = 1,
    settings: Settings = None,
    as_json: AsJson = False,
    record: Annotated[Path | None, Option(metavar="DIR", help="Write a replay of each run there.")] = None,
) -> None:
    """Let bots play without a browser."""
    results = play_all(game, plan(game, bot, settings or ()), range(seed, seed + runs), record)
    if as_json:
        for result in results:
            print(json.dumps(result), flush=True)
        return
    played = list(track(results, "Playing", total=runs, console=Console(stderr=True), transient=True))
    Console().print(*simulation_of(game).report(played))
