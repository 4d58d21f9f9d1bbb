"""What a game's simulation module offers the runner."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from rich.table import Table

Result: TypeAlias = dict[str, Any]
"""One run as plain data, with at least `outcome`, `seconds` and `digest`."""


class Trial(NamedTuple):
    seed: int
    bot: str
    choices: Mapping[str, str]
    """What `--set NAME=VALUE` fixed. The game settles the rest from the seed."""


class Simulation(Protocol):
    BOTS: Sequence[str]
    DEFAULT_BOT: str
    CHOICES: Mapping[str, Sequence[str]]
    """The names that `--set` takes, each with its values."""

    def play(self, trial: Trial) -> Result: ...

    def report(self, results: Sequence[Result]) -> list[Table]: ...
