"""Checks what `simulate` was asked for, before anything is played."""

from collections.abc import Sequence

from playbench.errors import PlaybenchError
from playbench.games import definition_of
from playbench.simulation.trial import Trial, simulation_of
from playbench.simulation.watchdog import watched_bot
from playbench.tuning import tuning_of
from playbench.user_bots.bot_file import is_bot_file

OTHER_SEATS = ("rival", "friend")
"""The choices that name a bot. Each time that one is given, it fills another seat."""


def plan(game: str, bot: str | None, settings: Sequence[str]) -> Trial:
    """What every run has in common, with a seed of 0. `settings` are `NAME=VALUE` pairs."""
    simulation = simulation_of(game)
    bot = _player(simulation.BOTS, bot or simulation.DEFAULT_BOT, f"{game} has no bot")
    choices: dict[str, str] = {}
    rivals, numbers = [], []
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        if name in OTHER_SEATS and name in simulation.CHOICES:
            rivals.append(_player(simulation.CHOICES[name], value, f"{game} has no {name}"))
        elif name in simulation.CHOICES:
            _one_of(simulation.CHOICES[name], value, f"{game} has no {name}")
            if choices.setdefault(name, value) != value:
                raise PlaybenchError(f"{name} is set twice, to {choices[name]!r} and to {value!r}: keep one.")
        elif "." in name or value[-1:].isdigit():
            numbers.append((name, _number(name, value)))
        else:
            _one_of(list(simulation.CHOICES), name, f"{game} has no setting")
    return Trial(0, bot, choices, tuning_of(definition_of(game), numbers), rivals)


def _player(known: Sequence[str], asked: str, complaint: str) -> str:
    if not is_bot_file(asked):
        return _one_of(known, asked, complaint)
    watched_bot(asked)
    return asked


def _number(name: str, text: str) -> float:
    try:
        return float(text)
    except ValueError as error:
        raise PlaybenchError(f"--set {name} takes a number, such as 1.5, not {text!r}.") from error


def _one_of(known: Sequence[str], asked: str, complaint: str) -> str:
    if asked not in known:
        raise PlaybenchError(f"{complaint} called {asked!r}: {_advice(known)}.")
    return asked


def _advice(known: Sequence[str]) -> str:
    """Names in two parts, as `dash:ice` is, are listed by their parts."""
    if not known:
        return "it takes none"
    parts = zip(*(name.split(":") for name in known), strict=True)
    return "choose " + ", then a colon, then ".join(f"one of {', '.join(dict.fromkeys(it))}" for it in parts)
