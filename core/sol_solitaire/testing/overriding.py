"""Mistakes in a game's overrides and words that show in their code, and not in play."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from inspect import getsource, isfunction
from textwrap import dedent

from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import listed
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.overrides import (
    is_sols,
    overridable_methods,
    overrides,
    own_classes,
    own_sentences,
)
from sol_solitaire.rules.rules import Rules
from sol_solitaire.rules.table import PileKind
from sol_solitaire.rules.vocabulary.openings import Opening
from sol_solitaire.rules.vocabulary.piles import Stock

_OWNERS = {"a kind of pile": PileKind, "Stock": Stock, "Rules": Rules}
_NEARLY = 0.88


_RULES_FOR_THE_PAGE = {"check_lift", "check_drop", "check_move", "check_deal", "starters"}
_RULES_FOR_THE_PAGE |= {"receive", "settle", "deal"}


def check_overrides(game: Game) -> None:
    """Raise RulesError for an override that sol never calls, or that drops `super()`'s answer."""
    for rule in (game.rules, *game.rules.kinds):
        for cls in own_classes(type(rule)):
            for name, method in vars(cls).items():
                if isfunction(method) and name in overrides(rule):
                    _check_result_is_used(cls, method)
                elif isfunction(method) and name[0] != "_":
                    _check_spelling(cls, name)


def doubts(game: Game) -> Iterator[str]:
    """A warning for each rule that the rules page leaves out, and each word that does nothing."""
    for rule in (game.rules, *game.rules.kinds):
        changed, name = sorted(overrides(rule) & _RULES_FOR_THE_PAGE), type(rule).__name__
        if changed and not own_sentences(rule):
            yield (
                f"The rules page says nothing of {name}.{changed[0]}. State the rule in a"
                f" docstring of the class {name}."
            )
    for word in game.rules.words:
        name, classes = type(word).__name__, own_classes(type(word))
        if not (
            word in game.program.clauses.values() or word.replaces or isinstance(word, Opening)
        ):
            yield f'{name} gives no clause, so it does nothing. Did you name its piles, as in "t"?'
        if not is_sols(type(word).__module__) and not word.sentence(game.piles):
            yield f"The rules page says nothing of {name}. State the rule in its docstring."
        usual = {each for cls in type(word).__mro__ if cls not in classes for each in vars(cls)}
        for own in sorted({each for cls in classes for each in vars(cls)} - usual):
            for meant in get_close_matches(own, usual, 1, _NEARLY) if own[0] != "_" else ():
                yield f"sol never uses {name}.{own}. Did you mean {meant}?"


def _check_spelling(cls: type, name: str) -> None:
    owners = {words: overridable_methods(owner) for words, owner in _OWNERS.items()}
    for meant in get_close_matches(name.lower(), set().union(*owners.values()), 1, _NEARLY):
        where = listed((words for words, names in owners.items() if meant in names), "or")
        raise RulesError(
            f"sol never calls {cls.__name__}.{name}. The override is {meant}, on {where}."
            " If it is your own helper, start its name with _."
        )


def _check_result_is_used(cls: type, method: Callable[..., object]) -> None:
    statements = []
    with suppress(OSError, SyntaxError):  # Not every function has source to read.
        statements = list(ast.walk(ast.parse(dedent(getsource(method)))))
    for statement in statements:
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            called = ast.unparse(statement.value.func)
            if called.startswith("super(") and ").check_" in called:
                raise RulesError(
                    f"{cls.__name__}.{method.__name__} calls {called}(...) and drops its answer, so"
                    f" the usual rule never refuses anything. Write: return {called}(...)"
                )
