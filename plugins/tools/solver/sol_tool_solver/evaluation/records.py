"""Strategies as files: sol's for each shape, a game's own, and those trained on this machine."""

import json
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from enum import Enum
from functools import cache, lru_cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, get_args
from urllib.parse import quote

from sol_solitaire import Build, FileError, Game, Pile, SolError
from sol_solitaire.tools import data_folder, find_game
from sol_tool_solver.analysis import Analysis, first_deal, opening_analysis
from sol_tool_solver.engine import Method
from sol_tool_solver.evaluation.strategy import RUNNERS, Evaluator, Planning, Strategy, Table
from sol_tool_solver.evaluation.weights import shape_of
from sol_tool_solver.kernel.codes import WIDEST_PLAN
from sol_tool_solver.kernel.evaluators.features import MOST_WEIGHT, families

FORMAT = 1
SHAPES = Path(__file__).with_name("shapes")
_DIGITS, _MOST_SETTING = 12, 20_000

handed_over: ContextVar[tuple[Game, Strategy] | None] = ContextVar("handed_over", default=None)
"""The strategy that came with a worker's job. The hooks have no argument for it."""


def strategy_of(analysis: Analysis, *, as_shipped: bool = False) -> Strategy:
    """A game's own strategy; or that of its nearest relative of the same shape; or the shape's.

    `as_shipped` leaves out what was trained on this machine.
    """
    game = analysis.game
    if (given := handed_over.get()) and given[0] == game:
        return given[1]
    if own := _trained(game, as_shipped):
        return own
    shape = shape_of(analysis)
    alike = (each for each in _relatives(game) if shape_of(opening_analysis(each)) == shape)
    trained = filter(None, (_trained(each, as_shipped) for each in alike))
    return next(trained, None) or strategy_for_shape(shape)


@lru_cache(maxsize=32)
def strategy_for_shape(shape: str) -> Strategy:
    """The strategy for the untrained games of a shape."""
    return read(SHAPES / f"{shape.replace(' ', '-')}.json")


@lru_cache(maxsize=32)
def digest_of(game: Game) -> str:
    """A digest of what a game's clauses mean, its pack, and how many cards it lays out where."""
    facts, opening = opening_analysis(game).facts, first_deal(game)
    pack = sorted(facts.cards)

    @cache
    def text(form: Hashable) -> str:
        match form:
            case Pile():
                return f"#{form.index}"
            case Build():
                return text(tuple(form.followers(card) & facts.cards for card in pack))
            case frozenset():
                return f"{{{','.join(sorted(map(text, form)))}}}"
            case tuple():
                return f"({','.join(map(text, form))})"
            case type():
                return form.__name__
            case Enum():
                return form.name
        return str(int(form) if isinstance(form, bool) else form)

    forms = frozenset(map(facts.forms.form, facts.clauses))
    layout = tuple(tuple(card.face_up for card in cards) for cards in opening.cards)
    whole = forms, layout, tuple(sorted(game.rules.pack)), opening.redeals
    return sha256(text(whole).encode()).hexdigest()[:_DIGITS]


def own_folder() -> Path:
    """Where training on this machine is kept."""
    return data_folder() / "training"


def shipping_folder(game: Game) -> Path | None:
    """Where the training that is published with a game is kept."""
    return game.type.data_path("training")


def keep(game: Game, strategy: Strategy, folder: Path) -> Path:
    """Store a game's strategy in a folder, in place of any that it had there, and give the file."""
    name = quote(",".join([game.id, *map("=".join, game.changed_options.items())]), safe=",=")
    name = name.replace(".", "%2E")
    path = folder / f"{name}.{digest_of(game)}.json"
    # Another game may have the same rules. It keeps its file, but the two must agree.
    for each in {path, *_files_in(folder, game)}:
        write(each, strategy)
    for outdated in set(folder.glob(f"{name}.*.json")) - {path}:
        outdated.unlink()
    _trained.cache_clear()
    return path


def write(path: Path, strategy: Strategy) -> None:
    """Replace a file in one step. A table has a line for each family of features that it uses."""
    head = {"format": FORMAT, "shares": strategy.shares, "planning": strategy.planning._asdict()}
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in head.items()]
    if strategy.table:
        rows = (f'"{name}": [{",".join(map(str, row))}]' for name, row in _rows(strategy.table))
        lines.append('"table": {\n' + ",\n".join(rows) + "\n}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise FileError(str(path), None, f"Cannot write it: {error.strerror}.") from error


def read(path: Path) -> Strategy:
    """The strategy in a file. Raises FileError, since the kernel trusts what it is given."""
    try:
        found = json.loads(path.read_bytes())
        if type(version := found["format"]) is not int:
            raise ValueError("its format is not a whole number")
        if version > FORMAT:
            raise FileError(str(path), None, f"It has format {version}, which needs a newer sol.")
        strategy = Strategy(_shares(found["shares"]), _planning(found["planning"]))
        has_table = "table" in found or strategy.needs_table
        return strategy._replace(table=_table(found["table"])) if has_table else strategy
    except OSError as error:
        raise FileError(str(path), None, f"Cannot read it: {error.strerror}.") from error
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        advice = "Delete it, or run sol train again."
        raise FileError(str(path), None, f"It is damaged: {cause}. {advice}") from error


@lru_cache(maxsize=32)
def _relatives(game: Game) -> list[Game]:
    """The game with its default options, the one that it is a variant of, and so on.

    Each solve asks, and a new `Game` would be analysed anew.
    """
    found, kind = [game.type()] if game.changed_options else [], game.type
    with suppress(SolError):  # A relative may not be installed.
        while kind.variant_of and kind.variant_of not in (each.id for each in found):
            found.append((kind := find_game(kind.variant_of))())
    return found


@lru_cache(maxsize=32)
def _trained(game: Game, as_shipped: bool) -> Strategy | None:
    folders = [shipping_folder(game)]
    with suppress(SolError):  # With no home folder, nothing was trained here.
        folders[:0] = [] if as_shipped else [own_folder()]
    files = (file for folder in folders if folder for file in _files_in(folder, game))
    return next(map(read, files), None)


def _files_in(folder: Path, game: Game) -> list[Path]:
    return sorted(folder.glob(f"[!.]*.{digest_of(game)}.json")) if folder.is_dir() else []


def _rows(table: Table) -> Iterator[tuple[str, list[int]]]:
    numbers = iter(table)
    for name, size in families.items():
        row = list(islice(numbers, size))
        while row and not row[-1]:
            row.pop()
        if row:
            yield name, row


def _table(rows: dict[str, list[int]]) -> Table:
    for name, row in rows.items():
        if len(row) > families.get(name, -1) or not _are_within(row, -MOST_WEIGHT, MOST_WEIGHT):
            raise ValueError(f'"{name}" is not a row of a table')
    padded = ([*rows.get(name, ()), *[0] * size][:size] for name, size in families.items())
    return tuple(number for row in padded for number in row)


def _shares(given: dict[str, int]) -> dict[str, int]:
    """In the order of `RUNNERS`, since a formatter may have sorted the file's keys."""
    shares = {name: given[name] for name in RUNNERS if name in given}
    if len(shares) < max(len(given), 1) or not _are_within(shares.values(), 1, _MOST_SETTING):
        raise ValueError("its shares are not whole numbers for searches that sol has")
    if not RUNNERS[next(iter(shares))].can_lead:
        raise ValueError("none of its searches is best first")
    return shares


def _planning(given: dict[str, Any]) -> Planning:
    most_size = _MOST_SETTING if given["method"] == "best first" else WIDEST_PLAN
    for name, value in given.items():
        if name not in Planning._fields:
            raise ValueError(f'"{name}" is not a part of planning')
        if name in ("method", "evaluator"):
            is_allowed = value in get_args(Method if name == "method" else Evaluator)
        elif name in ("size", "trial_size", "plans"):
            is_allowed = _are_within([value], 1, most_size)
        else:
            is_allowed = _are_within([value], 0, _MOST_SETTING)
        if not is_allowed:
            raise ValueError(f'"{name}" cannot be {json.dumps(value)}')
    return Planning(**given)


def _are_within(numbers: Iterable[Any], least: int, most: int) -> bool:
    return all(type(number) is int and least <= number <= most for number in numbers)
