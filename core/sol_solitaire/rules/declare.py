"""The `@game` decorator."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from inspect import cleandoc

from sol_solitaire.model.errors import RulesError, SolError
from sol_solitaire.model.shuffle import SEEDS
from sol_solitaire.rules.game import GameType, Skill, read_options
from sol_solitaire.rules.options import options_of
from sol_solitaire.rules.rates import checked_percent
from sol_solitaire.rules.rules import Rules


def game(
    id: str,
    *,
    title: str | None = None,
    aliases: Sequence[str] = (),
    family: str | None = None,
    variant_of: str | None = None,
    inventor: str | None = None,
    skill: Skill | None = None,
    advice: str | None = None,
    seeds: range = SEEDS,
    presets: Mapping[str, Mapping[str, object]] | None = None,
    tags: Sequence[str] = (),
    solver_win_percent: int | None = None,
    hint_win_percent: int | None = None,
) -> Callable[[Callable[..., Rules]], GameType]:
    """Declare a game. The function's docstring sums it up, and its parameters are the options."""
    if not isinstance(id, str) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        raise RulesError(f'A game\'s id is lower case with hyphens, as @game("my-game"): {id!r}.')
    solver_percent = checked_percent("solver_win_percent", solver_win_percent)
    hint_percent = checked_percent("hint_win_percent", hint_win_percent)
    names = {"title": title, "family": family, "variant_of": variant_of, "inventor": inventor}
    for name, text in (names | {"skill": skill, "advice": advice}).items():
        if not isinstance(text, str | None):
            raise RulesError(f"{name}= is text, not {text!r}.")
    for name, texts in (("aliases", aliases), ("tags", tags)):
        if not isinstance(texts, Iterable):
            raise RulesError(f'{name}= is a list of words, such as ["Mine"], not {texts!r}.')
    if not isinstance(seeds, Sequence) or not seeds:
        raise RulesError(f"seeds= is a range, such as range(1, 1000), not {seeds!r}.")

    named = presets or {}
    if not isinstance(named, Mapping) or not all(isinstance(v, Mapping) for v in named.values()):
        raise RulesError(f'presets= is like {{"Easy Mine": {{"draw": 1}}}}, not {presets!r}.')

    def declare(function: Callable[..., Rules]) -> GameType:
        declared = GameType(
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
            tags=(tags,) if isinstance(tags, str) else tuple(tags),
            variant_of=variant_of,
            inventor=inventor,
            _stated_solver_percent=solver_percent,
            _stated_hint_percent=hint_percent,
        )
        try:
            read = {name: read_options(declared, given) for name, given in named.items()}
        except SolError as error:
            raise RulesError(f"In presets=, {error}") from None
        return replace(declared, presets=read) if read else declared

    return declare
