"""The `@game` decorator, and the kind of game that it declares."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from inspect import cleandoc
from typing import Literal

from sol_solitaire.model.errors import RulesError, SolError, did_you_mean
from sol_solitaire.model.phrases import listed
from sol_solitaire.model.shuffle import SEEDS
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.options import Option, OptionValue, as_text, options_of
from sol_solitaire.rules.rules import Rules

Skill = Literal["luck", "mostly luck", "balanced", "mostly skill", "skill"]


@dataclass(frozen=True, eq=False)
class GameType:
    """A game before its options are chosen. Call it, with any options, for a `Game`."""

    id: str
    title: str
    summary: str
    aliases: tuple[str, ...]
    family: str | None
    skill: Skill | None
    advice: str | None
    seeds: range
    options: Mapping[str, Option]
    function: Callable[..., Rules]

    def __call__(self, /, **given: object) -> Game:
        values = {name: option.default for name, option in self.options.items()}
        values |= read_options(self, given)
        arguments = {self.options[name].parameter: value for name, value in values.items()}
        try:
            return Game(self, self.function(**arguments), values)
        except RulesError as error:
            raise RulesError(f"The rules of {self.id} have a mistake. {error}") from error


def read_options(game: GameType, given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Check some options, given as Python values or as users type them."""
    chosen = {find_option(game, typed): value for typed, value in given.items()}
    return {option.name: option.read(value) for option, value in chosen.items()}


def find_option(game: GameType, typed: str) -> Option:
    """The option that a name stands for, with `-` or `_` and in any case."""
    by_text = {name.lower(): option for name, option in game.options.items()}
    if option := by_text.get(as_text(typed).lower()):
        return option
    has = f"It has {listed(by_text)}." if by_text else "It has no options."
    raise SolError(f'{game.title} has no option "{typed}". {has}{did_you_mean(typed, by_text)}')


def game(
    id: str,
    *,
    title: str | None = None,
    aliases: Sequence[str] = (),
    family: str | None = None,
    skill: Skill | None = None,
    advice: str | None = None,
    seeds: range = SEEDS,
) -> Callable[[Callable[..., Rules]], GameType]:
    """Declare a game. The function's docstring sums it up, and its parameters are the options."""
    if not isinstance(id, str) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        raise RulesError(f'A game\'s id is lower case with hyphens, as @game("my-game"): {id!r}.')

    def declare(function: Callable[..., Rules]) -> GameType:
        return GameType(
            id=id,
            title=title or id.replace("-", " ").title(),
            summary=" ".join(cleandoc(function.__doc__ or "").split()),
            aliases=(aliases,) if isinstance(aliases, str) else tuple(aliases),
            family=family,
            skill=skill,
            advice=advice,
            seeds=seeds,
            options=options_of(function),
            function=function,
        )

    return declare
