"""A game is its setup, its seed and the commands that it was given. docs/formats.md has the format."""

from collections.abc import Iterable, Iterator, Sequence
from math import floor, inf
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from playbench.rules.digest import digest
from playbench.rules.game import Command, GameDefinition, Plain, one_of

FORMAT = "playbench-replay"
VERSION = 2
CHECKPOINT_SECONDS = 10
LARGEST_VALUE = 1_000_000
STEPS = 100
"""A command's values are whole hundredths, so that the record is exact and small."""

Cause: TypeAlias = Literal[
    "not-a-replay", "cut-short", "altered", "other-game", "newer", "too-large", "too-heavy"
]
Row: TypeAlias = list[float | str]
"""Ticks since the row before, seat, name, x, y. Zeros at the end are left out."""
Script: TypeAlias = dict[int, list[Command]]
"""The commands of each tick that has any."""


class ReplayError(ValueError):
    """Why a replay is refused. The page puts `cause` into the player's language."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause

    def __reduce__(self) -> tuple[type["ReplayError"], tuple[Cause, str]]:
        return ReplayError, (self.cause, str(self))


class GameConfig(TypedDict):
    """All that is settled before the first tick."""

    game: str
    edition: str
    tuning: dict[str, float]
    setup: Plain
    seed: int
    players: list[str]
    seats: list[int]
    nicknames: list[str]


class Result(TypedDict):
    ticks: int
    outcome: str | None
    digest: str
    figures: dict[str, float]


class Proof(TypedDict):
    checkpoints: list[str]
    """The digest after every `CHECKPOINT_SECONDS`."""
    seal: str
    """Of who played and how, which the rules cannot check. It shows an edit, but not a forgery."""


class Replay(GameConfig):
    format: str
    version: int
    commands: list[Row]
    result: Result
    proof: Proof | None
    """None for a game that was stored without one, whose digest then is only a label."""
    slowed: NotRequired[bool]


def seal_of(config: GameConfig, slowed: bool) -> str:
    return digest([*config["players"], config["seats"], *config["nicknames"], *["slowed"] * slowed])


def exact(definition: GameDefinition[Any], command: Iterable[Any]) -> Command:
    """The command as the rules see it and the record keeps it. A senseless one raises ValueError."""
    name, x, y, seat = command
    if name not in definition.commands:
        one_of(definition.commands, name, "command")
    if not is_whole(seat, 0):
        raise ValueError(f"{seat!r:.40} is no seat.")
    return Command(name, _rounded(name, x), _rounded(name, y), int(seat))


def is_whole(value: Any, least: int, most: float = inf) -> bool:
    return (
        isinstance(value, int | float)
        and not isinstance(value, bool)
        and least <= value <= most
        and value % 1 == 0
    )


def rows_of(record: Iterable[tuple[int, Command]], since: int = 0) -> Iterator[Row]:
    """`since` is the tick of the row before these."""
    for tick, (name, x, y, seat) in record:
        values = [int(value) if value == int(value) else value for value in (x, y)]
        yield [tick - since, seat, name, *values[: 2 if y else 1 if x else 0]]
        since = tick


def script_of(definition: GameDefinition[Any], rows: Sequence[Sequence[Any]], since: int = 0) -> Script:
    """Raises ValueError for a row that makes no sense."""
    script: Script = {}
    for row in rows:
        if not (isinstance(row, list | tuple) and 3 <= len(row) <= 5):
            raise ValueError(f"{row!r:.40} is no command.")
        padded: list[Any] = [*row, 0, 0]
        gap, seat, name, x, y = padded[:5]
        if not is_whole(gap, 0, definition.longest * definition.rate):
            raise ValueError(f"{gap!r:.40} is no number of ticks.")
        since += int(gap)
        script.setdefault(since, []).append(exact(definition, (name, x, y, seat)))
    return script


def _rounded(name: str, value: Any) -> float:
    try:
        # Not a number fails this too.
        if -LARGEST_VALUE <= value <= LARGEST_VALUE:
            return floor(float(value) * STEPS + 0.5) / STEPS
    except TypeError:
        pass
    raise ValueError(f"{name!r} takes finite numbers within ±{LARGEST_VALUE}, not {value!r:.40}.")
