"""Keeping other people's text harmless."""

import re

_CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_QUOTED_AT_MOST = 70


def printable(text: str) -> str:
    r"""The text with `?` for anything that could steer a terminal.

    >>> printable("\x1b[2Jgone")
    '?[2Jgone'
    """
    return text if text.isprintable() else re.sub(_CONTROL, "?", text.replace("\t", " "))


def quoted(text: str) -> str:
    """What someone typed, fit to go in a message. Quoted text is never restyled as cards."""
    return f'"{text}"' if len(text) <= _QUOTED_AT_MOST else f'"{text[:_QUOTED_AT_MOST]}..."'
