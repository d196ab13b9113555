"""The built-in commands at the prompt. Importing a module declares those in it."""

from sol_solitaire.repl.commands import advice, information, navigation, saving
from sol_solitaire.repl.commands.declare import BY_NAME, WORDS, Word

__all__ = ["BY_NAME", "WORDS", "Word", "advice", "information", "navigation", "saving"]
