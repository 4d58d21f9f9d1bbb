"""A `.replay` file: gzipped JSON, judged by its content, and refused quickly when it is past a limit."""

from collections.abc import Callable, Mapping
from json import dumps, loads
from typing import Any, TypeAlias, cast
from zlib import compress, decompressobj
from zlib import error as ZlibError  # noqa: N812

from playbench.rules.game import GameDefinition, Plain
from playbench.rules.old_formats import replay_1
from playbench.rules.replay import FORMAT, VERSION, Replay, ReplayError, is_whole

MOST_BYTES = 8_000_000
"""Unpacked."""
MOST_COMMANDS = 250_000
GZIP = 31
"""zlib's name for the container."""

NOT_A_REPLAY = "This is not a Playbench replay."
CUT_SHORT = "This replay is cut short: get the whole file again."
MISSHAPEN = "This replay was altered: a part of it is missing or of the wrong kind."

DefinitionOf: TypeAlias = Callable[[str], GameDefinition[Any] | None]


def pack(replay: Replay) -> bytes:
    return compress(_text_of(replay), 9, GZIP)


def check_fits(replay: Replay, definition: GameDefinition[Any]) -> None:
    """Raises ReplayError for a game that `unpack` would refuse as too large."""
    _check_length(definition, len(replay["commands"]), replay["result"]["ticks"])
    _check_size(_text_of(replay))


def unpack(content: bytes, definition_of: DefinitionOf) -> Replay:
    """Checks the file's outline and its limits. Its config and its commands are checked as it is played."""
    zipped = content.startswith(b"\x1f\x8b") and len(content) <= MOST_BYTES
    replay = _parsed(_unzipped(content) if zipped else content)
    if not isinstance(replay, dict) or replay.get("format") != FORMAT:
        raise ReplayError("not-a-replay", NOT_A_REPLAY)
    return _checked(_in_todays_format(replay), definition_of)


def unfinished(config: Plain, rows: object, ticks: object, definition_of: DefinitionOf) -> Replay:
    """A game that a page wrote down as it was played, which claims only its length."""
    return _checked(
        {**config, "commands": rows, "result": {"ticks": ticks, "figures": {}}, "proof": None}, definition_of
    )


def _in_todays_format(replay: dict[str, Any]) -> dict[str, Any]:
    version, proof = replay.get("version"), replay.get("proof")
    if isinstance(version, int) and version > VERSION:
        raise ReplayError("newer", "This replay is from a newer release: update Playbench to play it.")
    if version == 1:
        return replay_1.read(replay)
    if not (version == VERSION and isinstance(proof, Mapping) and isinstance(proof.get("checkpoints"), list)):
        raise ReplayError("altered", MISSHAPEN)
    return replay


def _checked(replay: dict[str, Any], definition_of: DefinitionOf) -> Replay:
    game, edition, commands, result = map(replay.get, ("game", "edition", "commands", "result"))
    if not (
        isinstance(game, str)
        and isinstance(edition, str)
        and isinstance(commands, list)
        and isinstance(result, Mapping)
        and isinstance(result.get("figures"), Mapping)
        and is_whole(result.get("ticks"), 0)
    ):
        raise ReplayError("altered", MISSHAPEN)
    if not (definition := definition_of(game)):
        raise ReplayError("other-game", f"This replay is of another game, {game!r:.40}.")
    if edition not in definition.editions:
        raise ReplayError(
            "newer", f"This replay needs edition {edition!r:.40} of a newer release: update Playbench."
        )
    _check_length(definition, len(commands), result["ticks"])
    return cast(Replay, replay)


def _check_length(definition: GameDefinition[Any], commands: int, ticks: int) -> None:
    if commands > MOST_COMMANDS:
        raise _too_large(f"{MOST_COMMANDS:,} commands")
    if ticks > definition.longest * definition.rate:
        raise _too_large(f"{definition.longest // 60} minutes of play")


def _unzipped(content: bytes) -> bytes:
    unzipper = decompressobj(GZIP)
    try:
        text = unzipper.decompress(content, MOST_BYTES + 1)
    except ZlibError as error:
        raise ReplayError("altered", "This replay was altered: it no longer unpacks.") from error
    if not unzipper.eof and len(text) <= MOST_BYTES:
        raise ReplayError("cut-short", CUT_SHORT)
    return text


def _check_size(text: bytes) -> None:
    if len(text) > MOST_BYTES:
        raise _too_large(f"{MOST_BYTES // 1_000_000} MB unpacked")


def _text_of(replay: Replay) -> bytes:
    return dumps(replay, separators=(",", ":"), allow_nan=False).encode()


def _parsed(text: bytes) -> object:
    _check_size(text)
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
