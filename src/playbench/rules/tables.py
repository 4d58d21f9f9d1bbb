"""A game's numbers, as frozen data. An edition is the table that holds all the others."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from math import inf, isfinite
from typing import Any, NoReturn, Self, TypeAlias, TypeVar

Number: TypeAlias = int | float
"""Compiled, a plain `float` would turn a whole number into a float."""
FURTHEST_TUNING = 100
"""A tuned number stays within this many times its own size."""


class WorkLimitError(ValueError):
    """A tuning has made more work than any game needs. It is counted, not timed, so all machines agree."""


def too_much_work(what: str) -> WorkLimitError:
    """`what` is the bound that was passed, such as "more than 500 shells in the air"."""
    return WorkLimitError(f"This tuning is too much for the rules to play: it makes {what}.")


class FrozenDict(dict[Any, Any]):
    """Unlike a `mappingproxy`, it can be pickled, and reading it costs no more than reading a dict."""

    def __reduce__(self) -> tuple[type[Self], tuple[dict[Any, Any]]]:
        return type(self), (dict(self),)


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("A table never changes: make another with `replace`.")


for _change in ("__setitem__", "__delitem__", "__ior__", "clear", "pop", "popitem", "setdefault", "update"):
    setattr(FrozenDict, _change, _refuse)


@dataclass(frozen=True)
class Table:
    """It keeps its own frozen copy of any dict that it is given. Copies of a game share its tables."""

    def __post_init__(self) -> None:
        for name, value in values_of(self).items():
            if type(value) is dict:
                object.__setattr__(self, name, FrozenDict(value))

    def __deepcopy__(self, memo: object) -> Self:
        return self


T = TypeVar("T", bound=Table)


def within(least: float, most: float = inf) -> Any:
    """Declares a table's number that makes no sense beyond these limits, such as a divisor."""
    return field(metadata={"limits": (least, most)})


def values_of(table: Table) -> dict[str, Any]:
    """By name. A compiled table has no `vars`."""
    return {each.name: getattr(table, each.name) for each in fields(table)}


def numbers(edition: Table) -> dict[str, Number]:
    """Every number by its path, such as `shooters.toaster.damage` or `surges.rings.0`."""
    return {
        path: value
        for path, value in contents(edition)
        if isinstance(value, int | float) and not isinstance(value, bool)
    }


def contents(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    """Every number, name and flag in a table, by its path."""
    if not isinstance(value, Table | Mapping | tuple):
        yield path[1:], value
    for name, part in _parts(value):
        yield from contents(part, f"{path}.{name}")


def tuned(edition: T, changes: Mapping[Any, Any]) -> T:
    """A new edition with some numbers changed. Raises ValueError for a wrong path or value."""
    known = numbers(edition) if changes else {}
    for path, value in changes.items():
        if path not in known:
            raise ValueError(f"There is no number called {path!r}.")
        edition = _replaced(
            edition, path.split("."), _fitted(path, value, known[path], _limits(edition, path))
        )
    return edition


def _parts(value: object) -> list[tuple[str, object]]:
    if isinstance(value, Table):
        return list(values_of(value).items())
    if isinstance(value, Mapping):
        return [(str(key), part) for key, part in value.items()]
    if isinstance(value, tuple):
        return [(str(place), part) for place, part in enumerate(value)]
    return []


def _limits(table: Any, path: str) -> tuple[float, float]:
    *parents, name = path.split(".")
    for parent in parents:
        table = dict(_parts(table))[parent]
    declared = fields(table) if isinstance(table, Table) else ()
    return next(
        (each.metadata["limits"] for each in declared if each.name == name and each.metadata), (-inf, inf)
    )


def _fitted(path: str, value: Any, was: Number, limits: tuple[float, float]) -> Number:
    furthest = FURTHEST_TUNING * max(1, abs(was))
    least, most = max(-furthest if was < 0 else 0, limits[0]), min(furthest, limits[1])
    if not least <= value <= most or not isfinite(value):
        raise ValueError(f"{path} must be from {least:g} to {most:g}.")
    if isinstance(was, float):
        return float(value)
    if value != int(value):
        raise ValueError(f"{path} must be a whole number.")
    return int(value)


def _replaced(value: Any, path: list[str], number: Number) -> Any:
    if not path:
        return number
    name, part = path[0], _replaced(dict(_parts(value))[path[0]], path[1:], number)
    if isinstance(value, Table):
        return replace(value, **{name: part})
    if isinstance(value, Mapping):
        return {key: part if str(key) == name else old for key, old in value.items()}
    return (*value[: int(name)], part, *value[int(name) + 1 :])
