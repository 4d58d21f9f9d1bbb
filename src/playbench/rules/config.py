"""Checks all that is settled before a game's first tick, whoever it comes from, and fills in the rest."""

from collections.abc import Mapping
from typing import Any

from playbench.rules.game import HUMAN, G, GameDefinition, Plain, one_of
from playbench.rules.replay import GameConfig, is_whole
from playbench.rules.rng import Rng
from playbench.rules.tables import Table, tuned

LONGEST_NAME = 160
"""In code points: a nickname of sixteen emoji may have this many."""
FIELDS = ("edition", "tuning", "setup", "seed", "players", "seats", "nicknames")
DEEPEST = 6


def open_game(definition: GameDefinition[G], asked: Plain) -> tuple[GameConfig, Table, G]:
    """`asked` may leave out any field of a config but `seed`. Raises ValueError for a wrong one."""
    asked = {field: plain(asked.get(field)) for field in FIELDS}
    seed: Any = asked["seed"]
    if not is_whole(seed, 0):
        raise ValueError(f"A seed is a whole number from 0 up, not {seed!r:.40}.")
    choices = _table(asked, "setup")
    name = one_of(definition.editions, asked.get("edition") or definition.edition_for(choices), "edition")
    tuning = _table(asked, "tuning")
    if not all(isinstance(value, int | float) for value in tuning.values()):
        raise ValueError("A tuning holds only numbers.")
    edition = tuned(definition.editions[name], tuning)
    setup = definition.validate_setup(choices, edition)
    game = definition.start(setup, edition, Rng(int(seed)))
    players = _names(asked, "players", game.seats, HUMAN)
    config: GameConfig = {
        "game": definition.name,
        "edition": name,
        "tuning": tuning,
        "setup": setup,
        "seed": int(seed),
        "players": players,
        "seats": _own_seats(asked.get("seats"), players),
        "nicknames": _names(asked, "nicknames", game.seats, ""),
    }
    return config, edition, game


def plain(value: Any, depth: int = DEEPEST) -> Any:
    """NumPy's numbers and arrays become Python's own, so that they play and are stored alike."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if depth and isinstance(value, Mapping):
        return {key: plain(part, depth - 1) for key, part in value.items()}
    if depth and isinstance(value, list | tuple):
        return [plain(part, depth - 1) for part in value]
    return value


def _table(asked: Plain, field: str) -> dict[str, Any]:
    table = asked.get(field) or {}
    if not isinstance(table, Mapping):
        raise ValueError(f"The {field} must be names with values.")
    return dict(table)


def _names(asked: Plain, field: str, seats: int, usual: str) -> list[str]:
    names = asked.get(field) or [usual] * seats
    if not (
        isinstance(names, list | tuple)
        and len(names) == seats
        and all(isinstance(name, str) and len(name) <= LONGEST_NAME for name in names)
    ):
        raise ValueError(
            f"The {field} must be a name for each seat ({seats} in this setup), "
            f"of at most {LONGEST_NAME} characters."
        )
    return list(names)


def _own_seats(seats: object, players: list[str]) -> list[int]:
    if not seats:
        return [seat for seat, player in enumerate(players) if player == HUMAN] or [0]
    if not (isinstance(seats, list | tuple) and all(is_whole(seat, 0, len(players) - 1) for seat in seats)):
        raise ValueError(f"The seats must be numbers from 0 to {len(players) - 1}.")
    return [seat for seat in range(len(players)) if seat in seats]
