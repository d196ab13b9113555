"""The built-in commands at the prompt. Importing a module declares those in it."""

from sol_solitaire.repl.commands import advice, expect, information, navigation, preferences, saving
from sol_solitaire.repl.commands.declare import BUILT_IN, BY_NAME, BuiltInCommand, built_in

__all__ = ["BUILT_IN", "BY_NAME", "BuiltInCommand", "built_in"]
__all__ += ["advice", "expect", "information", "navigation", "preferences", "saving"]
