"""A short fingerprint of a game's state, which shows that two runs agree to the last bit."""

from array import array
from collections.abc import Iterable
from zlib import adler32, crc32


def digest(numbers: Iterable[float]) -> str:
    packed = array("d", numbers).tobytes()
    return f"{crc32(packed):08x}{adler32(packed):08x}"
