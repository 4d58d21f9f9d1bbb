"""Plays trials on every core."""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from playbench.errors import PlaybenchError
from playbench.games import definition_of
from playbench.replays import save_replay
from playbench.rules.playthrough import Playthrough
from playbench.rules.rerun import BROKEN_BY_TUNING
from playbench.simulation.trial import Result, Tally, Trial, simulation_of
from playbench.simulation.watchdog import watched_bot
from playbench.simulation.workers import Job, on_all_cores
from playbench.user_bots.bot_file import is_bot_file
from playbench.user_bots.players import FilePlayer, recorded_name


def play_all(game: str, trial: Trial, seeds: range, record: Path | None = None) -> Iterator[Result]:
    """Yields a result for each seed, in order. `record` is a folder for their replays."""
    jobs = (Job(seed, partial(play_trial, game, trial._replace(seed=seed), record)) for seed in seeds)
    # A single run stays in this process, where a debugger can reach it.
    return on_all_cores(jobs, len(seeds)) if len(seeds) > 1 else (job.play() for job in jobs)


def play_trial(game: str, trial: Trial, record: Path | None = None) -> Result:
    play, files = set_up(game, trial)
    for seat, file in {seat: watched_bot(name) for seat, name in files.items()}.items():
        # So that a bot which uses `random` repeats its run, and its mistake, for the same seed.
        random.seed(trial.seed)
        play.give_seat(seat, FilePlayer(file, play, seat))
    tally = play_out(game, trial, play)
    result = {
        "game": game,
        "seed": trial.seed,
        "bot": trial.bot,
        "outcome": play.outcome or "unfinished",
        "seconds": round(play.seconds, 2),
        **tally.figures(),
        "digest": play.digest(),
    }
    if trial.tuning:
        result["tuning"] = trial.tuning
    if record:
        result["replay"] = str(save_replay(play, record / f"{game}-{trial.seed}.replay"))
    return result


def set_up(game: str, trial: Trial) -> tuple[Playthrough[Any], Mapping[int, str]]:
    """The game with its built-in bots seated, and the bot files that the other seats wait for."""
    config, bots = simulation_of(game).seating(trial)
    players: Any = config["players"]
    config = {**config, "players": [*map(recorded_name, players)], "tuning": trial.tuning}
    with _blaming_tuning(trial):
        play = Playthrough(definition_of(game), config, bots)
    return play, {seat: player for seat, player in enumerate(players) if is_bot_file(player)}


def play_out(game: str, trial: Trial, play: Playthrough[Any]) -> Tally:
    tally = simulation_of(game).Tally(trial, play)
    last_tick = play.definition.longest * play.definition.rate
    with _blaming_tuning(trial):
        while play.game.outcome is None and play.tick < last_tick and not tally.unfinished:
            if events := play.run(min(play.definition.rate, last_tick - play.tick), to_an_event=True):
                tally.note(events)
    return tally


@contextmanager
def _blaming_tuning(trial: Trial) -> Iterator[None]:
    try:
        yield
    except BROKEN_BY_TUNING as error:
        if not trial.tuning:
            raise
        raise PlaybenchError(
            f"The rules cannot play seed {trial.seed} with those numbers: {error}"
        ) from error
