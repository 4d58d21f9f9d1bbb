"""The one surface that all games offer. Each game's package has a `DEFINITION`."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from playbench.rules.digest import StatePart
from playbench.rules.rng import Rng
from playbench.rules.tables import Table

Plain: TypeAlias = Mapping[str, object]
"""What a game's `protocol.py` gives a type: its setup, a view, the page's state or an event."""

HUMAN = "human"
"""The player of a seat that no bot has."""


class Command(NamedTuple):
    """One thing to do. Your bot's decide returns a list of them. One that cannot be done now is ignored."""

    name: str
    x: float = 0.0
    y: float = 0.0
    seat: int = 0


class Game:
    """Plain data and `step`. It knows no bot, viewer or clock, and holds no generator or closure."""

    outcome: str | None = None
    """None until the game is over."""

    def step(self, commands: Sequence[Command]) -> Sequence[Plain]:
        """Obeys this tick's commands, plays one tick, and returns what happened in it."""
        raise NotImplementedError

    @property
    def seats(self) -> int:
        return 1

    @property
    def resting(self) -> bool:
        """Whether a tick without commands would change nothing. Such time is left out of the record."""
        return False

    @property
    def one_answers_for_all(self) -> bool:
        """Whether one seat's command ends a rest for all. Bots then leave it to any person who plays."""
        return False

    def awaits(self, seat: int) -> bool:
        """Whether that seat's commands count just now."""
        return seat == 0

    def accepts(self, command: Command) -> bool:
        """Whether it counts just now. A game may take some from a seat that nobody waits for."""
        return self.awaits(command.seat)

    def outcome_for(self, seats: Sequence[int]) -> str | None:  # noqa: ARG002
        """The outcome as those seats see it."""
        return self.outcome

    def redraw_future(self) -> None:
        """Draws again whatever was drawn in advance and has not been shown yet."""

    def forget_secrets(self, own_seat: int) -> None:
        """Undoes whatever the other seats have done that this one may not know yet."""


G = TypeVar("G", bound=Game)
Shown = TypeVar("Shown", bound=Game, contravariant=True)
E = TypeVar("E")


def drain(events: list[E]) -> list[E]:
    """Empties the list that a game's parts report to, at the end of a tick."""
    taken = events[:]
    events.clear()
    return taken


class Player(Protocol):
    """Turns a view into commands, which are recorded like a person's. Their seat is filled in."""

    @property
    def interval(self) -> int:
        """Ticks until it is asked again. It is read after each answer, so a player may vary it."""

    def decide(self, view: Any) -> Iterable[Command]: ...


PlayerMaker: TypeAlias = Callable[[Any, Rng], Player]
"""Takes the edition, and a random stream of the player's own."""


class Snapshot(NamedTuple):
    """What a page draws: small plain state, bulk state, and the events since the last one."""

    state: Plain
    arrays: Mapping[str, "array[Any]"]
    events: Sequence[Plain]


class FrameEncoder(Protocol[Shown]):
    """Reads a game for one page, and never changes it. Its first picture is whole; later ones may leave out
    what the page has already."""

    def encode(self, game: Shown, events: Sequence[Any]) -> Snapshot: ...


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[G]):
    name: str
    rate: int
    """Ticks a second."""
    longest: int
    """Seconds of play that a replay may hold."""
    editions: Mapping[str, Table]
    """Oldest first. A released one never changes."""
    dated_edition: Callable[[Plain], str | None] | None = None
    """The edition that a setup is tied to, as a daily run is by its date. Other setups get the newest."""
    catalogue: Callable[[Any], Plain]
    """What a page needs to know of an edition's tables."""
    commands: Sequence[str]
    held: Sequence[str] = ()
    """The commands that only set a value, so that of several in a row in one tick the last will do."""
    validate_setup: Callable[[Plain, Any], Plain]
    """Gives a whole setup with only known fields, for an edition, or raises ValueError."""
    start: Callable[[Any, Any, Rng], G]
    """Takes a valid setup and an edition."""
    state: Callable[[G], Iterable[StatePart]]
    """What the digest is taken of. What it gives for a released edition never changes."""
    view: Callable[[G, int], Plain]
    """What one seat's player sees. It shares nothing that can be changed with the game."""
    encoder: Callable[[], FrameEncoder[G]]
    private_encoder: Callable[[Sequence[int]], FrameEncoder[G]] | None = None
    """For a game with secrets: one that also shows what those seats alone may see."""
    figures: Callable[[G, int], Mapping[str, float]]
    """How one seat did, for lists, challenges and results."""
    ranked_by: Sequence[str] = ()
    """The figures that say which of two games is the better, weightiest first. More is better."""
    marked: Sequence[str] = ()
    """The kinds of event that a replay's timeline shows."""
    questions: Mapping[str, Callable[..., Plain]] = field(default_factory=dict)
    """What a page may ask outside a game. Each takes plain data by name, and keeps no state."""

    @property
    def newest_edition(self) -> str:
        return list(self.editions)[-1]

    def edition_for(self, setup: Plain) -> str:
        """The edition of a new game."""
        return (self.dated_edition and self.dated_edition(setup)) or self.newest_edition

    def __deepcopy__(self, memo: object) -> Self:
        return self


def one_of(known: Iterable[str], asked: object, what: str) -> str:
    """For a `validate_setup` function: the name asked for, if it is known."""
    names = list(known)
    if asked not in names:
        raise ValueError(f"There is no {what} called {asked!r:.40}: choose one of {', '.join(names)}.")
    return str(asked)
