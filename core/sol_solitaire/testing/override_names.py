"""Methods that were meant to override a rule, but that sol would never call."""

from difflib import get_close_matches
from inspect import isfunction

from sol_solitaire.model.errors import RulesError
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.overrides import overrides, own_classes

# Only these, and never one that is added later: a game that passes must go on passing.
_OWNERS = {
    "check_lift": "a kind of pile",
    "check_drop": "a kind of pile",
    "explain_misfit": "a kind of pile",
    "starters": "a kind of pile",
    "receive": "a kind of pile",
    "settle": "a kind of pile or Rules",
    "check_deal": "Stock or Rules",
    "deal": "Stock or Rules",
    "check_move": "Rules",
    "is_won": "Rules",
    "lay_out": "Rules",
    "shuffle": "Rules",
}
_NEARLY = 0.88


def check_override_names(game: Game) -> None:
    """Raise RulesError for an override that is misspelt, or on the wrong class."""
    for rule in (game.rules, *game.rules.kinds):
        for cls in own_classes(type(rule)):
            own = (name for name, value in vars(cls).items() if isfunction(value))
            for name in (name for name in own if name[0] != "_" and name not in overrides(rule)):
                for meant in get_close_matches(name.lower(), _OWNERS, 1, _NEARLY):
                    raise RulesError(
                        f"sol never calls {cls.__name__}.{name}. The override is {meant}, on"
                        f" {_OWNERS[meant]}. If it is your own helper, start its name with _."
                    )
