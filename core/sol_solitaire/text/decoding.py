"""Bytes to text: UTF-8, or the UTF-16 that a byte-order mark names."""

from collections.abc import Iterable, Iterator

UNREADABLE = "\ufffd"
"""What a bad byte becomes."""


def decode(data: bytes, errors: str = "replace") -> str:
    """The text of a whole file."""
    import webencodings

    return str(webencodings.decode(data, "utf-8", errors)[0])


def decode_stream(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text as it arrives, so that a bot never waits for an answer."""
    import webencodings

    decoder = webencodings.IncrementalDecoder("utf-8")
    for chunk in chunks:
        # It would hold a first line of one letter back, until it had a mark's three bytes.
        yield decoder.decode(chunk, final=not decoder.encoding and b"\n" in chunk[:2])
    yield decoder.decode(b"", final=True)
