"""The names that people give to saves and seeds."""

import unicodedata

from sol_solitaire.model.errors import SolError
from sol_solitaire.text.plain import printable

MAX_NAME = 64


def checked_name(name: str) -> str:
    """The name as it is stored, or an error that says what is wrong with it."""
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise SolError("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise SolError(f"A name has at most {MAX_NAME} characters, and that has {len(name)}.")
    if printable(name) != name or "\n" in name:
        raise SolError("A name cannot hold control characters.")
    return name


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())
