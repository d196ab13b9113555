"""Bytes to text, however they were saved."""

import codecs
import math
from collections.abc import Iterable, Iterator
from itertools import chain

_HALF_A_MARK = (b"\xff", b"\xfe")


def decode(data: bytes) -> str:
    """The text of a whole file in UTF-8, UTF-16 or Windows-1252."""
    from json import detect_encoding

    from charset_normalizer import from_bytes

    # Cards and arrows are no language, and judged as prose good UTF-8 loses to Windows-1252.
    # So the sample is one byte, which leaves only the question of what decodes.
    readings = from_bytes(
        data,
        cp_isolation=[detect_encoding(data).removesuffix("-sig"), "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
        language_threshold=math.inf,
    )
    return str(readings.best() or data.decode(errors="replace"))


def decode_stream(chunks: Iterable[bytes]) -> Iterator[str]:
    """UTF-8 or UTF-16 as it arrives, so that a bot never waits for an answer."""
    from json import detect_encoding

    chunks = iter(chunks)
    if (first := next(chunks, b"")) in _HALF_A_MARK:
        first += next(chunks, b"")
    yield from codecs.iterdecode(chain([first], chunks), detect_encoding(first), "replace")
