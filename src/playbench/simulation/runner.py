"""Plays trials on every core."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playbench.errors import PlaybenchError
from playbench.games import definition_of
from playbench.replays import save_replay
from playbench.rules.config import LONGEST_NAME
from playbench.rules.game import Player
from playbench.rules.playthrough import Playthrough
from playbench.rules.rerun import BROKEN_BY_TUNING
from playbench.simulation.trial import Result, Trial, simulation_of
from playbench.simulation.user_bots.file_bot import BotFile, FileBot, is_bot_file, load_bot
from playbench.simulation.workers import on_all_cores


def play_all(game: str, trial: Trial, seeds: range, record: Path | None = None) -> Iterator[Result]:
    """Yields a result for each seed, in order. `record` is a folder for their replays."""
    play = partial(_play_seed, game, trial, record)
    # A single run stays in this process, where a debugger can reach it.
    return on_all_cores(play, seeds) if len(seeds) > 1 else map(play, seeds)


def _play_seed(game: str, trial: Trial, record: Path | None, seed: int) -> Result:
    return play_trial(game, trial._replace(seed=seed), record)


def play_trial(game: str, trial: Trial, record: Path | None = None) -> Result:
    try:
        play = _seated(game, trial)
        tally = simulation_of(game).Tally(trial, play)
        last_tick = play.definition.longest * play.definition.rate
        while play.game.outcome is None and play.tick < last_tick and not tally.unfinished:
            if events := play.step():
                tally.note(events)
    except BROKEN_BY_TUNING as error:
        if not trial.tuning:
            raise
        raise PlaybenchError(
            f"The rules cannot play seed {trial.seed} with those numbers: {error}"
        ) from error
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


def _seated(game: str, trial: Trial) -> Playthrough[Any]:
    config, bots = simulation_of(game).seating(trial)
    players: Any = config["players"]
    # A replay keeps a bot file's name, but not the folders that it lay in.
    names = [Path(player).name[-LONGEST_NAME:] for player in players]
    play = Playthrough(definition_of(game), {**config, "players": names, "tuning": trial.tuning}, bots)
    files = {seat: load_bot(player) for seat, player in enumerate(players) if is_bot_file(player)}
    for seat, file in files.items():
        # So that a bot which uses `random` repeats its run, and its mistake, for the same seed.
        random.seed(trial.seed)
        play.seat(seat, partial(_file_bot, file, play))
    return play


def _file_bot(file: BotFile, play: Playthrough[Any], *_: object) -> Player:
    return FileBot(file, play)
