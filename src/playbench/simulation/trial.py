"""What a game's simulation module offers the runner."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias, cast

from rich.table import Table

from playbench.games import module_of
from playbench.rules.game import Plain, PlayerMaker
from playbench.rules.playthrough import Playthrough

Result: TypeAlias = dict[str, Any]
"""One run as a line of `--json`."""


class Trial(NamedTuple):
    seed: int
    bot: str
    choices: Mapping[str, str]
    """What `--set NAME=VALUE` fixed. The game settles the rest from the seed."""
    tuning: Mapping[str, float] = {}
    rivals: Sequence[str] = ()
    """The bots that `--set rival=` or `--set friend=` named, in order."""


class Seating(NamedTuple):
    config: Plain
    bots: Mapping[str, PlayerMaker]


class Tally(Protocol):
    """Keeps a game's own figures through one run."""

    @property
    def unfinished(self) -> bool:
        """Whether the run has gone on too long to be worth ending."""

    @property
    def stalled_seat(self) -> int | None:
        """The seat whose bot has not ended its turn, if that is why."""

    def note(self, events: Sequence[Any]) -> None: ...

    def figures(self) -> Result: ...


class Simulation(Protocol):
    BOTS: Sequence[str]
    DEFAULT_BOT: str
    CHOICES: Mapping[str, Sequence[str]]
    """The names that `--set` takes, each with its values."""
    POINTS: str
    """The figure that parts bots with as many wins in a tournament."""
    DUEL: Sequence[str]
    """The settings under which two bots meet. A game without them is played alone."""
    Tally: Callable[[Trial, Playthrough[Any]], Tally]

    def seating(self, trial: Trial) -> Seating: ...

    def report(self, results: Sequence[Result]) -> list[Table]: ...


def simulation_of(game: str) -> Simulation:
    return cast(Simulation, module_of("simulation", game))
