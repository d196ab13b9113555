"""Whether a primitive was given the right sorts of thing. The kernel trusts that it was."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

from sol_solitaire.rules.table import Pile, Piles

_PACKAGE = __name__.rpartition(".")[0] + "."
_PLAIN_WORDS = {bool: "True or False", int: "a whole number", str: "text", NoneType: "None"}


def mistakes_in(part: object, piles: Piles) -> Iterator[str]:
    """Each argument that is not what its annotation says, in the primitive or any inside it."""
    cls: type = type(part)
    for name, wanted in _arguments_of(cls).items():
        value = getattr(part, name)
        if not is_a(value, wanted, piles):
            yield f"{cls.__name__}({name}=...) must be {in_words(wanted)}, not {_shown(value)}"
        for inner in value if isinstance(value, tuple) else [value]:
            yield from mistakes_in(inner, piles)


@cache
def _arguments_of(cls: type) -> dict[str, object]:
    if not cls.__module__.startswith(_PACKAGE) or issubclass(cls, Enum):
        return {}
    hints = get_type_hints(cls.__init__)
    return {name: hint for name, hint in hints.items() if name != "return"}


def is_a(value: object, wanted: object, piles: Piles | None = None) -> bool:
    """Whether a value is what an annotation says. A pile must be one of the `piles`."""
    if isinstance(wanted, type):  # This comes first, since each card of a set is asked.
        return isinstance(value, wanted) and (wanted is not Pile or piles is None or value in piles)
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin is UnionType:
        return any(is_a(value, each, piles) for each in parts)
    if origin is Mapping:
        return isinstance(value, Mapping) and all(
            is_a(key, parts[0]) and is_a(each, parts[1]) for key, each in value.items()
        )
    assert origin
    items = value if isinstance(value, Collection) else ()  # An iterator would be used up.
    return isinstance(value, Iterable) and all(is_a(each, parts[0], piles) for each in items)


def in_words(wanted: object) -> str:
    """An annotation as an author would say it: `a whole number or None`."""
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin is UnionType:
        return " or ".join(map(in_words, parts))
    if origin is Mapping:
        return f"a dict from {in_words(parts[0])} to {in_words(parts[1])}"
    if origin:
        return "a list of " + in_words(parts[0]).replace("a whole number", "whole numbers")
    assert isinstance(wanted, type)
    return _PLAIN_WORDS.get(wanted, wanted.__name__)


def _shown(value: object) -> str:
    if isinstance(value, tuple | frozenset):
        return f"a list of {' and '.join(sorted({type(each).__name__ for each in value}))}"
    return type(value).__name__
