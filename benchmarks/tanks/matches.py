"""Plays one match for a table, and counts what came of many."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from json import dumps, loads
from statistics import median
from typing import Any, NamedTuple, TypeAlias

from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.playthrough import Playthrough
from playbench.rules.rng import Rng
from playbench.simulation.crazy_tanks import Tally, seating
from playbench.simulation.trial import Result, Trial
from tanks.players import PLAYERS

Matches: TypeAlias = Callable[..., list[Result]]
"""Takes a bot, a `rival` and what else `--set` takes."""


class Row(NamedTuple):
    figure: str
    value: str
    holds: bool


@lru_cache(maxsize=600)
def _opened(seed: int, setup: str) -> Playthrough[Match]:
    """Making the island is a third of a match's cost, and many rows play the same ones."""
    return Playthrough(DEFINITION, {"seed": seed, "setup": loads(setup)})


def play(trial: Trial) -> Result:
    """As `playbench simulate` plays it, with further bots and the winner's starting place."""
    config: Any = seating(trial).config
    match = _opened(trial.seed, dumps(config["setup"])).copy()
    match.config = {**match.config, "players": config["players"], "seats": config["seats"]}
    for seat, player in enumerate(config["players"]):
        match.seat(seat, PLAYERS[player])
    tally = Tally(trial, match)
    while not match.game.outcome and not tally.unfinished:
        for _ in range(RATE):
            if events := match.step():
                tally.note(events)  # type: ignore[arg-type]
    winner = match.game.winner
    places = Rng(trial.seed).stream("starts").shuffled(range(match.game.seats))
    return {**tally.figures(), "outcome": match.outcome, "place": None if winner is None else places[winner]}


def share(results: Sequence[Result], counts: Callable[[Result], object]) -> float:
    return round(100 * sum(bool(counts(result)) for result in results) / len(results), 1)


def wins(results: Sequence[Result]) -> float:
    return share(results, lambda result: result["outcome"] == "win")


def decided(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result["winner"] is not None]


def evenness(figure: str, results: Sequence[Result]) -> Row:
    """Wins by starting place and by seat, of the matches that had a winner."""
    count, won = results[0]["tanks"], decided(results)
    by_place, by_seat = (
        [100 * [result[key] for result in won].count(index) / len(won) for index in range(count)]
        for key in ("place", "winner")
    )
    ended, rounds = share(results, lambda result: result["outcome"]), [run["rounds"] for run in results]
    return Row(
        figure,
        f"by place {'/'.join(f'{part:.0f}' for part in by_place)}, "
        f"by seat {'/'.join(f'{part:.0f}' for part in by_seat)}, {ended:g}% end, "
        f"{share(results, lambda result: result['outcome'] == 'draw'):g}% drawn, "
        f"rounds {median(rounds):g}/{max(rounds)}",
        ended == 100
        and median(rounds) <= 12
        and all(abs(part - 100 / count) <= 10 for part in by_place + by_seat),
    )
