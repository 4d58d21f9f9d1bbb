"""Checks what was asked for and plays it on every core."""

import signal
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from multiprocessing import Pool
from typing import cast

from playbench.errors import PlaybenchError
from playbench.games import known_game
from playbench.simulation.trial import Result, Simulation, Trial


def simulation_of(game: str) -> Simulation:
    return cast(Simulation, import_module(f"playbench.simulation.{known_game(game).replace('-', '_')}"))


def plan(game: str, seeds: range, bot: str | None, settings: Sequence[str]) -> list[Trial]:
    """One trial a seed. `settings` are `NAME=VALUE` pairs."""
    simulation = simulation_of(game)
    bot = _one_of(simulation.BOTS, bot or simulation.DEFAULT_BOT, f"{game} has no bot")
    choices = {}
    for setting in settings:
        name, _, value = setting.partition("=")
        _one_of(list(simulation.CHOICES), name, f"{game} has no setting")
        choices[name] = _one_of(simulation.CHOICES[name], value, f"{game} has no {name}")
    return [Trial(seed, bot, choices) for seed in seeds]


def play_all(game: str, trials: Sequence[Trial]) -> Iterator[Result]:
    """Yields the results in the trials' order, as they finish."""
    if len(trials) == 1:
        yield _play(game, trials[0])
        return
    # Only the parent answers Ctrl-C; leaving the block ends the workers.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play, game), trials)


def _play(game: str, trial: Trial) -> Result:
    return {"game": game, "seed": trial.seed, "bot": trial.bot, **simulation_of(game).play(trial)}


def _one_of(known: Sequence[str], asked: str, complaint: str) -> str:
    if asked not in known:
        advice = f"choose one of {', '.join(known)}" if known else "it takes none"
        raise PlaybenchError(f"{complaint} called {asked!r}: {advice}.")
    return asked
