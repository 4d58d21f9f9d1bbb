"""A short fingerprint of a game's declared state, which shows that two runs agree to the last bit.

Only values count, in the order in which the game gives them. Classes and field names play no part.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import TypeAlias
from zlib import adler32, crc32

from playbench.rules.rng import Rng

StatePart: TypeAlias = Sequence[float] | str | Rng
"""Some numbers, a name from the edition, or a random stream. An `array` counts by its bytes."""


def digest(state: Iterable[StatePart]) -> str:
    packed = bytearray()
    for part in state:
        content = _bytes_of(part)
        packed += len(content).to_bytes(4)
        packed += content
    return f"{crc32(packed):08x}{adler32(packed):08x}"


def _bytes_of(part: StatePart) -> bytes:
    if isinstance(part, str):
        return part.encode(errors="surrogatepass")  # A player may be named after a file, whatever its bytes.
    if isinstance(part, Rng):
        return part.position().tobytes()
    if isinstance(part, array):
        return part.tobytes()
    # 1 and 1.0 are one number once they have been through JSON, and so are 0.0 and -0.0.
    return array("d", [number + 0.0 for number in part]).tobytes()
