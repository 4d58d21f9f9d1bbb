"""One game of a tournament: a bot alone, or two in a duel."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from playbench.replays import save_replay
from playbench.simulation.runner import play_out, set_up
from playbench.simulation.trial import Trial, simulation_of
from playbench.tournament.bot_process import BotProcess, ForfeitError


class Fixture(NamedTuple):
    seed: int
    entrants: tuple[int, ...]
    """Their places in the list of entrants. The first is the trial's bot, and a second its rival."""


class Side(NamedTuple):
    """How one entrant did in one game."""

    entrant: int
    outcome: str
    """`win`, `loss`, `draw` or `forfeit`."""
    points: float = 0
    reason: str = ""
    slow: bool = False


class Played(NamedTuple):
    seed: int
    sides: list[Side]
    replay: Path | None = None


def fixtures(entrants: int, seeds: range, sides: int) -> Iterator[Fixture]:
    """On each seed, everyone meets everyone from both seats."""
    return (Fixture(seed, pair) for seed in seeds for pair in permutations(range(entrants), sides))


def play(game: str, trial: Trial, entrants: Sequence[int], file: Path | None) -> Played:
    """`file` is for its replay."""
    playthrough, files = set_up(game, trial)
    (own,) = playthrough.config["seats"]
    seats = dict(zip((own, 1 - own), entrants, strict=False))
    try:
        with ExitStack() as processes:
            bots = {
                seat: processes.enter_context(closing(BotProcess(bot, playthrough, seat)))
                for seat, bot in files.items()
            }
            for seat, bot in bots.items():
                bot.wait_until_loaded()
                playthrough.give_seat(seat, bot)
            tally = play_out(game, trial, playthrough)
            if tally.stalled_seat is not None:
                raise ForfeitError(tally.stalled_seat, "It never ended its turn.")
    except ForfeitError as forfeit:
        sides = walkover(entrants, {seats[forfeit.seat]: str(forfeit)}, forfeit.slow)
        if files.keys() - {forfeit.seat}:
            sides = _earned(game, trial, sides)
    else:
        figure = simulation_of(game).POINTS
        sides = [
            Side(
                entrant,
                playthrough.game.outcome_for([seat]) or "draw",
                playthrough.definition.figures(playthrough.game, seat)[figure],
            )
            for seat, entrant in seats.items()
        ]
    return Played(trial.seed, sides, save_replay(playthrough, file) if file and playthrough.tick else None)


def _earned(game: str, trial: Trial, sides: list[Side]) -> list[Side]:
    """A bot that would have failed next wins no walkover, so it plays that game against a built-in one."""
    stand_in = simulation_of(game).DEFAULT_BOT
    trial = (
        trial._replace(bot=stand_in) if sides[0].outcome == "forfeit" else trial._replace(rivals=[stand_in])
    )
    proofs = play(game, trial, [side.entrant for side in sides], None).sides
    return [proof if proof.outcome == "forfeit" else side for side, proof in zip(sides, proofs, strict=True)]


def walkover(entrants: Sequence[int], reasons: dict[int, str], slow: bool = False) -> list[Side]:
    """Those with a reason forfeit, and any other wins."""
    return [
        Side(entrant, "forfeit", 0, reasons[entrant], slow) if entrant in reasons else Side(entrant, "win")
        for entrant in entrants
    ]
