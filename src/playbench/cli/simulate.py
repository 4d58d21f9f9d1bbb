"""`playbench simulate`"""

import json
from typing import Annotated

from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from playbench.games import GAMES
from playbench.simulation.runner import plan, play_all, simulation_of


def simulate(
    game: Annotated[str, Argument(help=" | ".join(GAMES))],
    seed: Annotated[int, Option(min=0, help="The first run's seed. Each next run adds 1.")] = 1,
    bot: Annotated[str | None, Option(help="Who plays. Each game has its own bots.")] = None,
    runs: Annotated[int, Option(min=1, max=1_000_000, help="How many runs, spread over all cores.")] = 1,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="Fix a choice, such as hero=frog.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one object a line instead of tables.")] = False,
) -> None:
    """Let bots play without a browser."""
    results = play_all(game, plan(game, range(seed, seed + runs), bot, settings or ()))
    if as_json:
        for result in results:
            print(json.dumps(result), flush=True)
        return
    played = list(track(results, "Playing", total=runs, console=Console(stderr=True), transient=True))
    Console().print(*simulation_of(game).report(played))
