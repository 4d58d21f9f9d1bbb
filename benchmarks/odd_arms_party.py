"""The parties' table in docs/balance.md: `python benchmarks/odd_arms_party.py [--runs N] [ROW ...]`.

A row of built-in bots is what `playbench simulate odd-arms --set heroes=N --set friend=BOT` gives.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from multiprocessing import Pool
from statistics import mean, median
from typing import TypeAlias

from odd_arms_balance import PATTERNS, options, tuning_asked

from playbench.bots.odd_arms.friends import crawl, fallen_friend
from playbench.bots.odd_arms.patrol import Patrol, lap
from playbench.rules.game import Command, Player
from playbench.rules.odd_arms.protocol.view import View
from playbench.rules.odd_arms.run import Run
from playbench.simulation.runner import set_up
from playbench.simulation.trial import Trial

ROUTES = [route for name, route in PATTERNS.items() if "standing" not in name]


class Reviver:
    """It keeps to its route without looking, but goes to wind up a friend, and crawls to one."""

    def __init__(self, route: Sequence[tuple[float, float]]) -> None:
        self._patrol = Patrol(route)
        self.interval = self._patrol.interval

    def decide(self, view: View) -> list[Command]:
        hero, commands = view["hero"], self._patrol.decide(view)
        if not hero["hp"]:
            return commands + crawl(view)
        if fallen := fallen_friend(view):
            return [*commands, Command("move", fallen[0] - hero["x"], fallen[1] - hero["z"])]
        return commands


def together(run: Run, seed: int, _seat: int) -> Player:
    """The seeds take the routes in turn."""
    return Patrol(ROUTES[seed % len(ROUTES)](run))


def dashing(run: Run, seed: int, _seat: int) -> Player:
    return Patrol(ROUTES[seed % len(ROUTES)](run), dashes=True)


def apart(run: Run, seed: int, seat: int) -> Player:
    route = list(ROUTES[seed % len(ROUTES)](run))
    start = len(route) * seat // run.seats
    return Patrol(route[start:] + route[:start])


def chain(run: Run, seed: int, _seat: int) -> Player:
    return Reviver(ROUTES[seed % len(ROUTES)](run))


def heap(_run: Run, seed: int, _seat: int) -> Player:
    """In the middle, or in a corner."""
    return Reviver([(23.0, 23.0) if seed % 2 else (0.0, 0.0)])


def kite(_run: Run, _seed: int, _seat: int) -> Player:
    return Patrol(lap(21), dashes=True)


Row: TypeAlias = tuple[str, ...]
"""A bot for each seat. The last fills what is left."""
BLIND: dict[str, Callable[[Run, int, int], Player]] = {
    it.__name__: it for it in (together, dashing, apart, chain, heap, kite)
}
ROWS: dict[str, Row] = {
    "casual": ("casual",),
    "together": ("together",),
    "apart": ("apart",),
    "dashing": ("dashing",),
    "chain": ("chain",),
    "heap": ("heap",),
    "idle-friends": ("casual", "idle"),
    "kiting-friends": ("casual", "kite"),
    "skilled-friend": ("casual", "skilled", "casual"),
    "buddies": ("casual", "buddy"),
    "carried": ("buddy", "idle"),
}


def play(
    row: Row, mode: str, heroes: int, tuning: Mapping[str, float], seed: int
) -> tuple[bool, float, float]:
    """Whether it was won, its seconds and its revives."""
    bots = [*row, *row[-1:] * heroes][:heroes]
    game, _ = set_up("odd-arms", Trial(seed, bots[0], {"mode": mode}, tuning, bots[1:]))
    for seat, bot in enumerate(bots):
        if bot in BLIND:
            game.give_seat(seat, BLIND[bot](game.game, seed, seat))
    while not game.outcome:
        game.step()
    return game.outcome == "win", game.seconds, game.figures().get("revives", 0)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("rows", nargs="*", default=list(ROWS), help=", ".join(ROWS))
    parser.add_argument("--modes", nargs="+", default=["classic", "night"])
    parser.add_argument("--heroes", nargs="+", type=int, default=[2, 3, 4])
    asked = parser.parse_args()
    tuning, seeds = tuning_asked(asked), range(asked.seed, asked.seed + asked.runs)
    with Pool(asked.jobs) as pool:
        for name in asked.rows:
            for mode in asked.modes:
                for heroes in asked.heroes:
                    runs = pool.map(partial(play, ROWS[name], mode, heroes, tuning), seeds)
                    won, seconds, revives = zip(*runs, strict=True)
                    print(
                        f"{name:<16}{mode:<8}{heroes} heroes won {mean(won):6.1%} of {len(runs)},",
                        f"median {median(seconds):3.0f} s, {mean(revives):.1f} revives",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
