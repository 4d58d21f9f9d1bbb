"""Bots play ODD ARMS, and the report shows how each hero and weapon fared."""

from collections.abc import Sequence
from statistics import median
from typing import cast

from rich.table import Column, Table

from playbench.rules.chance import Chance
from playbench.rules.odd_arms import bots, start
from playbench.rules.odd_arms.arena import DURATION, RATE
from playbench.rules.odd_arms.menu import FIRST_LOADOUT, LOADOUT_CHOICES, SLOTS
from playbench.simulation.trial import Result, Trial

BOTS = list(bots.BOTS)
DEFAULT_BOT = "casual"
CHOICES = LOADOUT_CHOICES


def loadout_of(seed: int) -> dict[str, str]:
    """Any 600 seeds in a row give each loadout once, and any 60 give each set of weapons once.

    The slots hold 3, 5 and 4 weapons, which share no factor. The heroes go round too, and skip one after
    every ten so that none keeps the same weapons.
    """
    lap, place = divmod(seed, 60)
    heroes = CHOICES["hero"]
    weapons = {slot: CHOICES[slot][seed % len(CHOICES[slot])] for slot in SLOTS}
    return {"hero": heroes[(place + place // len(heroes) + lap) % len(heroes)], **weapons}


def play(trial: Trial) -> Result:
    # With the menu's three choices fixed, this is the page's "Watch a bot": the bot picks its own orbit.
    walked = {} if FIRST_LOADOUT.keys() <= trial.choices.keys() else loadout_of(trial.seed)
    setup = {**walked, **trial.choices}
    game = cast(bots.BotRun, start({**setup, "bot": trial.bot}, Chance.seeded(trial.seed)))
    run = game.run
    first_upgrade, peak = None, 0
    while game.outcome is None:
        game.step(())
        if first_upgrade is None and run.levels.level > 1:
            first_upgrade = round(run.tick / RATE, 2)
        if run.tick > (DURATION - 60) * RATE:
            peak = max(peak, len(run.horde.enemies))
    return {
        **{choice: setup.get(choice, game.orbit) for choice in CHOICES},
        "outcome": game.outcome,
        "seconds": round(run.tick / RATE, 2),
        "kills": run.score.kills,
        "best_streak": run.score.best_streak,
        "upgrades": run.levels.level - 1,
        "first_upgrade": first_upgrade,
        "last_minute_peak": peak,
        "digest": game.digest(),
    }


def report(results: Sequence[Result]) -> list[Table]:
    if len(results) == 1:
        return [_facts("ODD ARMS", {name.replace("_", " "): value for name, value in results[0].items()})]
    return [_by_choice(results), _pace(results)]


def _by_choice(results: Sequence[Result]) -> Table:
    figures = (Column(name, justify="right") for name in ("Runs", "Won", "Median seconds", "Median kills"))
    table = Table("", *figures, title=f"ODD ARMS, played by {results[0]['bot']}")
    for choice, names in CHOICES.items():
        for name in names:
            if runs := [result for result in results if result[choice] == name]:
                table.add_row(name, *_figures(runs))
        table.add_section()
    table.add_row("all", *_figures(results))
    return table


def _figures(runs: Sequence[Result]) -> tuple[str, ...]:
    return (
        str(len(runs)),
        f"{len(_wins(runs)) / len(runs):.0%}",
        _median(runs, "seconds"),
        _median(runs, "kills"),
    )


def _pace(results: Sequence[Result]) -> Table:
    early = sum(result["seconds"] < 60 for result in results)
    return _facts(
        "Pace",
        {
            "Median seconds to the first upgrade": _median(results, "first_upgrade"),
            "Lost in the first minute": f"{early / len(results):.0%}",
            "Median upgrades in a win": _median(_wins(results), "upgrades"),
            "Median peak of enemies in a win's last minute": _median(_wins(results), "last_minute_peak"),
        },
    )


def _facts(title: str, facts: dict[str, object]) -> Table:
    table = Table(title=title, show_header=False)
    for name, value in facts.items():
        table.add_row(name, "-" if value is None else str(value))
    return table


def _wins(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result["outcome"] == "win"]


def _median(results: Sequence[Result], field: str) -> str:
    values = [result[field] for result in results if result[field] is not None]
    return f"{median(values):.0f}" if values else "-"
