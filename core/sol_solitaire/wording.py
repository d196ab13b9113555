"""Phrases for a word's sentence and its refusals, so that they read like the rest of the page."""

from sol_solitaire.model.phrases import any_of, capitalised, listed, one, span
from sol_solitaire.rules.table import pile_ranges
from sol_solitaire.rules.vocabulary.wording import (
    are_empty,
    called,
    not_a_run,
    not_for_the_space,
    not_wanted,
)

__all__ = [
    "any_of",
    "are_empty",
    "called",
    "capitalised",
    "listed",
    "not_a_run",
    "not_for_the_space",
    "not_wanted",
    "one",
    "pile_ranges",
    "span",
]
