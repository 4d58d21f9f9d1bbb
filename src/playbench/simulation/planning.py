"""Checks what `simulate` was asked for, before anything is played."""

from collections.abc import Sequence

from playbench.errors import PlaybenchError
from playbench.games import definition_of
from playbench.simulation.bot_files import is_bot_file, load_bot
from playbench.simulation.trial import Trial, simulation_of
from playbench.tuning import tuning_of

RIVAL = "rival"
"""The choice that names a bot."""


def plan(game: str, seeds: range, bot: str | None, settings: Sequence[str]) -> list[Trial]:
    """One trial a seed. `settings` are `NAME=VALUE` pairs."""
    simulation, definition = simulation_of(game), definition_of(game)
    bot = _player(simulation.BOTS, bot or simulation.DEFAULT_BOT, f"{game} has no bot")
    choices, numbers = {}, {}
    for setting in settings:
        name, _, value = setting.partition("=")
        if name in simulation.CHOICES:
            check = _player if name == RIVAL else _one_of
            choices[name] = check(simulation.CHOICES[name], value, f"{game} has no {name}")
        elif "." in name or value[-1:].isdigit():
            numbers[name] = _number(name, value)
        else:
            _one_of(list(simulation.CHOICES), name, f"{game} has no setting")
    tuning = tuning_of(definition, numbers)
    return [Trial(seed, bot, choices, tuning) for seed in seeds]


def _player(known: Sequence[str], asked: str, complaint: str) -> str:
    if not is_bot_file(asked):
        return _one_of(known, asked, complaint)
    load_bot(asked)
    return asked


def _number(name: str, text: str) -> float:
    try:
        return float(text)
    except ValueError as error:
        raise PlaybenchError(f"--set {name} takes a number, such as 1.5, not {text!r}.") from error


def _one_of(known: Sequence[str], asked: str, complaint: str) -> str:
    if asked not in known:
        advice = f"choose one of {', '.join(known)}" if known else "it takes none"
        raise PlaybenchError(f"{complaint} called {asked!r}: {advice}.")
    return asked
