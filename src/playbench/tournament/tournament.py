"""Plays every fixture on all cores."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import perm
from pathlib import Path

from playbench.errors import PlaybenchError
from playbench.simulation.planning import plan
from playbench.simulation.trial import simulation_of
from playbench.simulation.workers import Job, on_all_cores
from playbench.tournament.entrants import entrants_of
from playbench.tournament.games import Fixture, Played, fixtures, play, walkover
from playbench.tournament.standings import MOST_TIMEOUTS, Standings

QUEUED_FOR_EACH = 4
"""Few, so that a bot which is out is not handed many more games."""


class Tournament:
    def __init__(
        self, game: str, bots: Sequence[str], first_seed: int, runs: int | None, settings: Sequence[str]
    ) -> None:
        simulation = simulation_of(game)
        self.game = game
        self.entrants = entrants_of(bots, simulation.BOTS)
        self.standings = Standings(self.entrants)
        self._sides = 2 if simulation.DUEL else 1
        if len(self.entrants) < self._sides:
            raise PlaybenchError(
                f"{game} is played in pairs: name another bot, such as {simulation.DEFAULT_BOT}."
            )
        self._trial = plan(game, None, [*simulation.DUEL, *settings])
        if self._trial.choices.get("heroes", "1") != "1" or (self._trial.rivals and not simulation.DUEL):
            raise PlaybenchError(
                "In a tournament each bot plays alone: leave out --set heroes and --set friend."
            )
        if self._trial.rivals:
            raise PlaybenchError("In a tournament the bots are each other's rivals: leave out --set rival.")
        self.seeds = range(first_seed, first_seed + (runs or (2 if simulation.DUEL else 20)))
        self.length = len(self.seeds) * perm(len(self.entrants), self._sides)

    def play(self, replays: Path | None) -> Iterator[Played]:
        """Yields the games in order, and keeps the standings. `replays` is a folder for them."""
        jobs = (
            self._job(fixture, replays) for fixture in fixtures(len(self.entrants), self.seeds, self._sides)
        )
        # A forked worker could not use a fork server that its parent had started.
        for played in on_all_cores(jobs, self.length, QUEUED_FOR_EACH, "spawn"):
            for side in played.sides:
                self.standings.add(side)
            yield played

    def _job(self, fixture: Fixture, replays: Path | None) -> Job[Played]:
        seed, entrants = fixture
        if out := list(filter(self.standings.is_out, entrants)):
            reasons = dict.fromkeys(out, f"It had been too slow {MOST_TIMEOUTS} times.")
            return Job(seed, partial(Played, seed, walkover(entrants, reasons)))
        bot, *rivals = (self.entrants[entrant].player for entrant in entrants)
        name = "-v-".join(f"bot{entrant + 1}" for entrant in entrants)
        file = replays and replays / f"{name}-seed{seed}.replay"
        trial = self._trial._replace(seed=seed, bot=bot, rivals=rivals)
        return Job(seed, partial(play, self.game, trial, entrants, file))
