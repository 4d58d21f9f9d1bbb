"""Flat arrays for the page. A protocol declares each one's row once, and `tools.protocol` tells the page."""

from array import array
from collections.abc import Iterable, Sequence
from operator import attrgetter
from struct import Struct


class Layout:
    """The fields of one row of an array of floats, in their order."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields
        self._row_of = attrgetter(*fields)

    def pack(self, things: Sequence[object] = (), **columns: Iterable[float]) -> "array[float]":
        """A row for each thing. A field is the thing's attribute of that name, unless its column is given."""
        if not things and not any(columns.values()):
            return array("f")
        rows = self._rows_with(columns, things) if columns else map(self._row_of, things)
        numbers: list[float] = []
        for row in rows:
            numbers += row
        # `struct` converts numbers sooner than `array` does.
        return array("f", Struct(f"{len(numbers)}f").pack(*numbers))

    def _rows_with(
        self, given: dict[str, Iterable[float]], things: Sequence[object]
    ) -> Iterable[Sequence[float]]:
        columns = [
            given.pop(name) if name in given else map(attrgetter(name), things) for name in self.fields
        ]
        if given:
            raise TypeError(f"A row has no field {next(iter(given))}.")
        return zip(*columns, strict=True)
