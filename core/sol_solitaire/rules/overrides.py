"""Telling a game's own Python from the vocabulary that it builds on."""

from collections.abc import Iterator, Sequence
from functools import cache
from inspect import cleandoc, isfunction, unwrap
from types import CodeType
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


def overrides(rule: object) -> frozenset[str]:
    """The names of the methods that a game has overridden on a pile kind or on its `Rules`."""
    cls: type = type(rule)
    usual, replaced = _methods(cls)
    on_the_object = usual.intersection(getattr(rule, "__dict__", ()))
    return replaced | on_the_object if on_the_object else replaced


def replacements(rule: object) -> frozenset[str]:
    """The overrides that take the place of the usual rule. The others call it, and so add to it."""
    classes = type(rule).__mro__
    on_the_object = getattr(rule, "__dict__", {})

    def adds(name: str) -> bool:
        if name in on_the_object and name not in _names_in(on_the_object[name]):
            return False
        usual = next(cls for cls in classes if name in _METHODS.get(cls, ()))
        return _reaches(classes, usual, name)

    return frozenset(name for name in overrides(rule) if not adds(name))


def calls_its_base(cls: type, name: str) -> bool:
    """Whether the class's own version of a method calls the one that it inherits."""
    ways_up = {"super", *(base.__name__ for base in cls.__mro__[1:])}
    waiting, seen = [name], {name}
    while waiting:
        names = _names_in(getattr(cls, waiting.pop(), None))
        if name in names and names & ways_up:
            return True
        # It may leave the call to a helper of its own.
        helpers = names.intersection(vars(cls)) - seen - _methods(cls)[0]
        waiting += helpers
        seen |= helpers
    return False


def _reaches(classes: Sequence[type], base: type, name: str) -> bool:
    """Whether a call of the method gets as far as the base's version."""
    before = classes[: classes.index(base)]
    return all(calls_its_base(cls, name) for cls in before if name in vars(cls))


def _names_in(method: object) -> set[str]:
    """The globals and attributes that it names. A plugin may have no source, but it has these."""

    def names(code: object) -> Iterator[str]:
        if isinstance(code, CodeType):
            yield from code.co_names
            for inner in code.co_consts:
                yield from names(inner)

    function = method.fget if isinstance(method, property) else method
    return set(names(getattr(unwrap(function), "__code__", None))) if callable(function) else set()


def is_sols(module: object) -> bool:
    """Whether a module's name is that of one of sol's own."""
    return str(module).startswith(_PACKAGE)


def own_classes(cls: type) -> list[type]:
    """The class and its bases, less sol's."""
    return [base for base in cls.__mro__ if not is_sols(base.__module__)]


def own_sentences(rule: object) -> list[str]:
    """The docstrings with which a game describes its odd rules."""
    classes = [
        base
        for base in reversed(own_classes(type(rule)))
        if base.__module__ not in ("builtins", "abc") and not _is_superseded(base, type(rule))
    ]
    texts = ((base.__name__, " ".join(cleandoc(base.__doc__ or "").split())) for base in classes)
    # A dataclass with no docstring is given its signature for one.
    return [text for name, text in texts if text and not text.startswith(f"{name}(")]


def _is_superseded(base: type, cls: type) -> bool:
    """Whether a subclass has replaced every rule that the base overrides."""
    own = _methods(cls)[0].intersection(vars(base))
    return bool(own) and not any(_reaches(cls.__mro__, base, name) for name in own)
