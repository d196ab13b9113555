"""Telling a game's own Python from the vocabulary that it builds on."""

from functools import cache
from inspect import cleandoc, isfunction

_VOCABULARY = __name__.rpartition(".")[0] + "."


def own_classes(cls: type) -> list[type]:
    """The class and its bases, less those of the vocabulary."""
    return [base for base in cls.__mro__ if not base.__module__.startswith(_VOCABULARY)]


@cache
def _overridden(cls: type) -> frozenset[str]:
    own = own_classes(cls)
    inherited = {name for base in cls.__mro__ if base not in own for name in vars(base)}
    return frozenset(
        name
        for base in own
        for name, value in vars(base).items()
        if name in inherited
        and not name.startswith("__")
        and (isfunction(value) or isinstance(value, property))
    )


def overrides(rule: object) -> frozenset[str]:
    """The names of the methods that a game has replaced on a pile kind or on its `Rules`."""
    cls: type = type(rule)
    return _overridden(cls)


def own_sentences(rule: object) -> list[str]:
    """The docstrings with which a game describes its odd rules."""
    classes = [
        base
        for base in reversed(own_classes(type(rule)))
        if base.__module__ not in ("builtins", "abc")
    ]
    return [" ".join(cleandoc(base.__doc__).split()) for base in classes if base.__doc__]
