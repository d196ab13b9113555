"""Whether a primitive was given the right sorts of thing. The kernel trusts that it was."""

from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache
from types import UnionType
from typing import get_args, get_origin, get_type_hints

from sol_solitaire.rules.table import Pile, Piles

_PACKAGE = __name__.rpartition(".")[0] + "."


def mistakes_in(part: object, piles: Piles) -> Iterator[str]:
    """Each argument that is not what its annotation says, in the primitive or any inside it."""
    cls: type = type(part)
    for name, wanted in _arguments_of(cls).items():
        value = getattr(part, name)
        if not _is(value, wanted, piles):
            yield f"{cls.__name__}({name}=...) must be {_in_words(wanted)}, not {_shown(value)}"
        for inner in value if isinstance(value, tuple) else [value]:
            yield from mistakes_in(inner, piles)


@cache
def _arguments_of(cls: type) -> dict[str, object]:
    if not cls.__module__.startswith(_PACKAGE) or issubclass(cls, Enum):
        return {}
    hints = get_type_hints(cls.__init__)
    return {name: hint for name, hint in hints.items() if name != "return"}


def _is(value: object, wanted: object, piles: Piles) -> bool:
    if isinstance(wanted, UnionType):
        return any(_is(value, each, piles) for each in get_args(wanted))
    if get_origin(wanted):
        (item,) = get_args(wanted)
        return isinstance(value, Collection) and all(_is(each, item, piles) for each in value)
    assert isinstance(wanted, type)
    return isinstance(value, wanted) and (wanted is not Pile or value in piles)


def _in_words(wanted: object) -> str:
    if isinstance(wanted, UnionType):
        return " or ".join(map(_in_words, get_args(wanted)))
    if get_origin(wanted):
        return f"a list of {get_args(wanted)[0].__name__}"
    assert isinstance(wanted, type)
    return wanted.__name__.removesuffix("Type")


def _shown(value: object) -> str:
    if isinstance(value, tuple | frozenset):
        return f"a list of {' and '.join(sorted({type(each).__name__ for each in value}))}"
    return type(value).__name__
