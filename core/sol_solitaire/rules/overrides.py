"""Telling a game's own Python from the vocabulary that it builds on."""

from functools import cache
from inspect import cleandoc, isfunction
from typing import TypeVar

T = TypeVar("T", bound=type)

_PACKAGE = __name__.partition(".")[0] + "."
_METHODS: dict[type, frozenset[str]] = {}


def overridable(cls: T) -> T:
    """Mark a class whose methods are the usual rules. Any other version of one is an override.

    That holds wherever the other version is written, in sol itself too.
    """
    inherited = {name for base in cls.__mro__[1:] for name in vars(base)}
    _METHODS[cls] = frozenset(
        name
        for name, value in vars(cls).items()
        if (isfunction(value) or isinstance(value, property))
        and not name.startswith("_")
        and name not in inherited
    )
    return cls


@cache
def _methods(cls: type) -> tuple[frozenset[str], frozenset[str]]:
    """The names that could be overridden, and those that are."""
    usual = {name: base for base in cls.__mro__ for name in _METHODS.get(base, ())}
    replaced = (name for name, base in usual.items() if getattr(cls, name) is not vars(base)[name])
    return frozenset(usual), frozenset(replaced)


def overridable_methods(cls: type) -> frozenset[str]:
    """The methods that a marked class adds to those of its bases."""
    return _METHODS[cls]


def overrides(rule: object) -> frozenset[str]:
    """The names of the methods that a game has overridden on a pile kind or on its `Rules`."""
    cls: type = type(rule)
    usual, replaced = _methods(cls)
    on_the_object = usual.intersection(getattr(rule, "__dict__", ()))
    return replaced | on_the_object if on_the_object else replaced


def is_sols(module: object) -> bool:
    """Whether a module's name is that of one of sol's own."""
    return str(module).startswith(_PACKAGE)


def own_classes(cls: type) -> list[type]:
    """The class and its bases, less sol's and Python's."""
    bases = (base for base in cls.__mro__ if base.__module__ not in ("builtins", "abc"))
    return [base for base in bases if not is_sols(base.__module__)]


def own_sentences(rule: object) -> list[str]:
    """The docstrings with which a game describes its odd rules."""
    classes = reversed(own_classes(type(rule)))
    texts = ((base.__name__, " ".join(cleandoc(base.__doc__ or "").split())) for base in classes)
    # A dataclass with no docstring is given its signature for one.
    return [text for name, text in texts if text and not text.startswith(f"{name}(")]
