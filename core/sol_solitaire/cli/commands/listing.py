"""`sol list`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, get_args

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.plugins.catalogue import KINDS, Listed, catalogue, search
from sol_solitaire.plugins.makers import SOL
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import NO_GAMES, clash, game_ids, search_key
from sol_solitaire.rules.game import Difficulty, Skill
from sol_solitaire.text.fitting import flowed, tabulated
from sol_solitaire.text.plain import quoted

_MOST_UNFOLDED, _WIDTH, _WIDEST_NAME = 40, 79, 20
_HOW_TO_DESCRIBE = """A game must match every part of a description. These are some of the parts:
  easy, two packs, cells, reserve, no stock, no redeals, in suit, groups, open"""


def command(
    word: Annotated[
        list[str] | None,
        typer.Argument(help="Part of a name, or a description such as: two packs cells."),
    ] = None,
    every_one: Annotated[
        bool, typer.Option("--all", help="Give every game a line, where there are many.")
    ] = False,
    as_json: flags.JsonOption = False,
    packs: Annotated[int | None, typer.Option(min=1, help="Only games of so many packs.")] = None,
    kind: Annotated[
        str | None, typer.Option(help=f"Only this kind: {', '.join(KINDS)}, a tag or a family.")
    ] = None,
    skill: Annotated[str | None, typer.Option(help="Only luck, balanced or skill.")] = None,
    difficulty: Annotated[
        Difficulty | None,
        typer.Option(case_sensitive=False, metavar="LEVEL", help="Only easy, medium or hard."),
    ] = None,
) -> None:
    """Show the installed games."""
    every, text = catalogue(), " ".join(word or ())
    found = search(every, text, typos=not as_json) if text else every
    for id, claims in Counter(each.about.id for each in found).items():
        if claims > 1:
            console.warn(clash(id))
    games = [each for each in found if packs in (None, each.about.packs)]
    games = _of_kind(games, kind, every) if kind else games
    games = _of_skill(games, skill) if skill else games
    games = [each for each in games if difficulty in (None, each.about.difficulty)]
    if as_json:
        console.say(json.dumps(list(map(_facts, games))))
    elif games and not console.is_terminal(sys.stdout):
        console.say(*_rows(games))
    elif games:
        is_crowded = len(games) == len(every) > _MOST_UNFOLDED and not every_one
        console.say(*_overview(games) if is_crowded else _by_family(games))
    elif game_ids() and (word or packs or kind or skill or difficulty):
        console.say(f"No game matches {'that' if found else quoted(text)}.")
        console.say(*[_HOW_TO_DESCRIBE] * (not found and " " in text))
    else:
        console.say(NO_GAMES)


def _of_kind(games: Sequence[Listed], kind: str, every: Sequence[Listed]) -> list[Listed]:
    key = search_key(kind)
    is_family = key not in KINDS and any(key == each.names[-1] for each in every)

    def is_one(each: Listed) -> bool:
        return key == each.names[-1] or (not is_family and each.is_like(key))

    if key not in KINDS and not any(map(is_one, every)):
        tags = sorted({tag for each in every for tag in each.about.tags})
        known = listed([*KINDS, *tags, "a family"], "or")
        raise SolError(f"There is no kind {quoted(kind)}. You can give {known}.")
    return list(filter(is_one, games))


def _of_skill(games: Sequence[Listed], skill: str) -> list[Listed]:
    """`skill` takes in `mostly skill`."""
    levels = [level for level in get_args(Skill) if search_key(level).endswith(search_key(skill))]
    if not levels:
        raise SolError(f"--skill is {listed(get_args(Skill), 'or')}, not {quoted(skill)}.")
    return [each for each in games if each.about.skill in levels]


def _rows(games: Sequence[Listed]) -> list[str]:
    abouts = (each.about for each in games)
    rows = ((a.id, a.title, a.packs, a.family or "", a.skill or "") for a in abouts)
    return tabulated([("GAME", "TITLE", "PACKS", "FAMILY", "SKILL"), *rows], widest=_WIDEST_NAME)


def _family(each: Listed) -> str:
    return each.about.family or "Others"


def _overview(games: Sequence[Listed]) -> Iterator[str]:
    """The games to start with, and the size of each family, on one screen."""
    makers = {package: plugins().maker(package) for package in {each.package for each in games}}
    sizes = Counter(map(_family, games))
    widest = max(len(f"{name} {size}") for name, size in sizes.items())
    sections = {
        "Well known": [each.about.id for each in games if not each.about.standing],
        "Added by you": [each.about.id for each in games if makers[each.package] != SOL],
        "Families": [f"{name} {sizes[name]}".ljust(widest) for name in sorted(sizes)],
    }
    for name, items in sections.items():
        lines = flowed(items, _WIDTH - 2, "  ")
        yield from [name, *(f"  {line}".rstrip() for line in lines)] if items else []
    yield ""
    yield from tabulated(
        [
            ("sol list WORD", "the games of a family, or with that word in their name"),
            ("sol list two packs cells", "the games that fit a description"),
            ("sol list --all", f"all {len(games)} games"),
        ]
    )


def _by_family(games: Sequence[Listed]) -> Iterator[str]:
    """Each family's games, with the best known first, and then its variants."""
    ordered = sorted(games, key=lambda each: (_family(each), each.about.standing))
    abouts = [each.about for each in ordered]
    cells = ((a.id, counted(a.packs, "pack"), a.difficulty or "", a.skill or "") for a in abouts)
    rows = zip(ordered, tabulated(cells), strict=True)
    for (name, are_variants), alike in groupby(rows, key=lambda row: _heading(row[0])):
        yield f"{name}: variants" if are_variants else name
        yield from (f"  {text}" for _, text in alike)


def _heading(each: Listed) -> tuple[str, bool]:
    return _family(each), each.about.is_variant


def _facts(each: Listed) -> dict[str, object]:
    game = each.about
    return {
        "id": game.id,
        "title": game.title,
        "distribution": each.package.name,
        "version": each.package.version,
        "aliases": game.aliases,
        "packs": game.packs,
        "family": game.family,
        "variant_of": game.variant_of,
        "inventor": game.inventor,
        "presets": game.presets,
        "traits": game.traits,
        "skill": game.skill,
        "tags": game.tags,
        "difficulty": game.difficulty,
        "solver_win_percent": game.solver_win_percent,
        "solver_loss_percent": game.solver_loss_percent,
        "hint_win_percent": game.hint_win_percent,
        "casual_win_percent": game.casual_win_percent,
        "deals_surveyed": game.deals_surveyed,
    }
