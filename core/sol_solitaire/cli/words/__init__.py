"""The built-in words at the prompt."""

from sol_solitaire.cli.words import advising, looking, storing, travelling
from sol_solitaire.cli.words.word import BY_NAME, WORDS, Word

__all__ = ["BY_NAME", "WORDS", "Word", "advising", "looking", "storing", "travelling"]
