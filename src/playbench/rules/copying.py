"""`deepcopy` for games, several times as quick, since the rules' classes are known to be plain data."""

from copy import deepcopy
from typing import Any

from playbench.rules.tables import FrozenDict, Table

SHARED, PLAIN, OTHER = 0, 1, 2
OWN_MODULES = ("playbench.rules.", "playbench.bots.")
_ways: dict[type, int] = dict.fromkeys((type(None), bool, int, float, str, FrozenDict), SHARED)


def copied(value: Any, twins: dict[int, Any]) -> Any:
    """`twins` is as the `memo` of `deepcopy`, which copies whatever is not the rules' own."""
    kind: Any = type(value)
    if kind is float or kind is int or (way := _way_of(kind)) == SHARED:
        return value
    if isinstance(value, tuple) and way == PLAIN:
        return tuple.__new__(kind, [copied(part, twins) for part in value])
    twin = twins.get(id(value))
    if twin is not None:
        return twin
    if kind is list:
        twin = twins[id(value)] = []
        twin += [copied(part, twins) for part in value]
    elif kind is dict:
        twin = twins[id(value)] = {}
        twin.update([(copied(key, twins), copied(part, twins)) for key, part in value.items()])
    elif way == PLAIN:
        twin = twins[id(value)] = kind.__new__(kind)
        for name, part in _attributes(value).items():
            setattr(twin, name, copied(part, twins))
    else:
        twin = deepcopy(value, twins)
    return twin


def _way_of(kind: type) -> int:
    way = _ways.get(kind)
    if way is None:
        if not (kind is tuple or kind.__module__.startswith(OWN_MODULES)):
            return OTHER
        way = _ways[kind] = (
            SHARED if issubclass(kind, Table) else OTHER if hasattr(kind, "__deepcopy__") else PLAIN
        )
    return way


def _attributes(value: Any) -> dict[str, Any]:
    """A class with slots gives them second."""
    state = value.__getstate__()
    return (state[1] if isinstance(state, tuple) else state) or {}
