"""A short fingerprint of all of a game's state, which shows that two runs agree to the last bit.

It walks whatever the game holds, so no field can be forgotten. Fields count by name, and one that is None
counts for nothing: a later release may add state, as long as it stays None under the earlier editions.
"""

from array import array
from typing import Any
from zlib import adler32, crc32

from playbench.rules.rng import Rng
from playbench.rules.tables import Table


def walked(state: object) -> list[str]:
    """Stands in for a game's declared state until it has one."""
    return [digest(state)]


def digest(state: object) -> str:
    packed = bytearray()
    _pack(state, packed, {})
    return f"{crc32(packed):08x}{adler32(packed):08x}"


def _pack(value: object, packed: bytearray, met: dict[int, int]) -> None:
    """`met` numbers the objects in the order in which they were reached, for those that are held twice."""
    if isinstance(value, int | float):
        # 1 and 1.0 are one number once they have been through JSON, and so are 0.0 and -0.0.
        packed += b"#" + array("d", [value + 0.0]).tobytes()
    elif isinstance(value, str | None):
        packed += f"'{value}\0".encode()
    elif isinstance(value, array | bytes | bytearray):
        packed += value
    elif isinstance(value, list | tuple | dict):
        packed += b"["
        for part in value.items() if isinstance(value, dict) else value:
            _pack(part, packed, met)
        packed += b"]"
    elif isinstance(value, Table):
        _pack(getattr(value, "name", None), packed, met)
    elif isinstance(value, Rng):
        packed += value.position()
    elif id(value) in met:
        _pack(met[id(value)], packed, met)
    else:
        met[id(value)] = len(met)
        _pack(_fields(value), packed, met)


def _fields(value: Any) -> list[tuple[str, object]]:
    if callable(value) or not type(value).__module__.startswith("playbench."):
        raise TypeError(f"A game is plain data, and cannot hold {value!r}.")
    state = value.__getstate__()
    loose, slotted = state if isinstance(state, tuple) else (state, None)
    fields = {**(loose or {}), **(slotted or {})}
    return [(name, fields[name]) for name in sorted(fields) if fields[name] is not None]
