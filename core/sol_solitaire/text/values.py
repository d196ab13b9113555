"""Seeds and options as they are typed, on a command line or in a header."""

import re

from sol_solitaire.model.errors import SolError
from sol_solitaire.model.shuffle import SEEDS
from sol_solitaire.text.plain import quoted

MARKED_SEED = r"(?i:ms|#|ms ?#) ?([0-9]+)"
"""A pattern for a seed as other programs write it: `ms617` or `#617`."""


def parse_number(text: str, meaning: str) -> int:
    """A seed, or any other whole number in a seed's range."""
    digits = text.lstrip("0") or text[:1]
    if re.fullmatch("[0-9]{1,16}", digits) and int(digits) in SEEDS:
        return int(digits)
    raise SolError(f"{meaning} is a whole number from 0 to {SEEDS[-1]}, not {quoted(text)}.")


def parse_options(text: str) -> dict[str, str]:
    """Options as `name=value`, parted by spaces or commas.

    >>> parse_options("Draw = 1, late_spaces=waste")
    {'draw': '1', 'late-spaces': 'waste'}
    """
    options: dict[str, str] = {}
    for item in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        name, _, value = item.partition("=")
        if not name or not value:
            raise SolError(f"An option is written name=value, not {quoted(item)}.")
        name = name.lower().replace("_", "-")
        if options.setdefault(name, value).lower() != value.lower():
            raise SolError(f"The option {name} is given twice.")
    return options
