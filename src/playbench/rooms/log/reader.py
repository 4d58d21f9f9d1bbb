"""Turns what a store holds into today's entries. Nothing else knows a version."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import MsgspecError, json

from playbench.rooms.log import version_1
from playbench.rooms.log.entries import VERSION, Entry

_DECODER: "json.Decoder[Entry]" = json.Decoder(Entry)
_DAMAGE = (MsgspecError, KeyError, TypeError, ValueError, RecursionError)


class UnreadableError(Exception):
    """This server can do nothing with a room, and leaves its log as it is."""

    def __init__(self, reason: Literal["edition", "damaged"]) -> None:
        super().__init__(reason)
        self.reason = reason


def read_entry(text: bytes) -> Entry | None:
    """None for a damaged or unknown one. Raises UnreadableError for one that a newer release wrote."""
    try:
        return _DECODER.decode(text)
    except _DAMAGE:
        pass
    try:
        fields = json.decode(text, type=dict[str, Any])
        version = fields.pop("version", 1)
        if version > VERSION:
            raise UnreadableError("edition")
        return version_1.upgraded(fields) if version == 1 else None
    except _DAMAGE:
        return None


def without_gaps(found: Iterable[tuple[int, bytes]], position: int) -> list[bytes]:
    """The entries from `position` on, with an unreadable one wherever any are missing."""
    texts = []
    for at, text in found:
        texts += [text] if at == position else [b"", text]
        position = at + 1
    return texts
