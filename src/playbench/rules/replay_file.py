"""A `.replay` file: gzipped JSON, judged by its content, and refused quickly when it is past a limit."""

from collections.abc import Callable, Mapping
from json import dumps, loads
from typing import Any, cast
from zlib import compress, decompressobj
from zlib import error as ZlibError  # noqa: N812

from playbench.rules.game import GameDefinition
from playbench.rules.replay import FORMAT, VERSION, Replay, ReplayError, is_whole

MOST_BYTES = 8_000_000
"""Unpacked."""
MOST_COMMANDS = 250_000
GZIP = 31
"""zlib's name for the container."""

NOT_A_REPLAY = "This is not a Playbench replay."
CUT_SHORT = "This replay is cut short: get the whole file again."


def pack(replay: Replay) -> bytes:
    return compress(dumps(replay, separators=(",", ":"), allow_nan=False).encode(), 9, GZIP)


def unpack(content: bytes, definition_of: Callable[[str], GameDefinition[Any] | None]) -> Replay:
    """Checks the file's outline and its limits. Its config and its commands are checked as it is played."""
    zipped = content.startswith(b"\x1f\x8b") and len(content) <= MOST_BYTES
    replay = _parsed(_unzipped(content) if zipped else content)
    if not isinstance(replay, dict) or replay.get("format") != FORMAT:
        raise ReplayError("not-a-replay", NOT_A_REPLAY)
    version, game, edition, commands, result = map(
        replay.get, ("version", "game", "edition", "commands", "result")
    )
    if isinstance(version, int) and version > VERSION:
        raise ReplayError("newer", "This replay is from a newer release: update Playbench to play it.")
    if not (
        version == VERSION
        and isinstance(game, str)
        and isinstance(edition, str)
        and isinstance(commands, list)
        and isinstance(result, Mapping)
        and isinstance(result.get("figures"), Mapping)
        and is_whole(result.get("ticks"), 0)
    ):
        raise ReplayError("altered", "This replay was altered: a part of it is missing or of the wrong kind.")
    if not (definition := definition_of(game)):
        raise ReplayError("other-game", f"This replay is of another game, {game!r:.40}.")
    if edition not in definition.editions:
        raise ReplayError(
            "newer", f"This replay needs edition {edition!r:.40} of a newer release: update Playbench."
        )
    if len(commands) > MOST_COMMANDS:
        raise _too_large(f"{MOST_COMMANDS:,} commands")
    if result["ticks"] > definition.longest * definition.rate:
        raise _too_large(f"{definition.longest // 60} minutes of play")
    return cast(Replay, replay)


def _unzipped(content: bytes) -> bytes:
    unzipper = decompressobj(GZIP)
    try:
        text = unzipper.decompress(content, MOST_BYTES + 1)
    except ZlibError as error:
        raise ReplayError("altered", "This replay was altered: it no longer unpacks.") from error
    if not unzipper.eof and len(text) <= MOST_BYTES:
        raise ReplayError("cut-short", CUT_SHORT)
    return text


def _parsed(text: bytes) -> object:
    if len(text) > MOST_BYTES:
        raise _too_large(f"{MOST_BYTES // 1_000_000} MB unpacked")
    try:
        return loads(text)
    except (ValueError, RecursionError) as error:
        if text and FORMAT.encode() not in text:
            raise ReplayError("not-a-replay", NOT_A_REPLAY) from error
        if not text or text.count(b"{") > text.count(b"}"):
            raise ReplayError("cut-short", CUT_SHORT) from error
        raise ReplayError("altered", "This replay was altered: it is no longer JSON.") from error


def _too_large(limit: str) -> ReplayError:
    return ReplayError("too-large", f"This replay is past the limit of {limit}.")
