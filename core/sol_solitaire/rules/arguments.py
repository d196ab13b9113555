"""Naming the argument that made a game's rules fail to load.

Nothing here runs while all goes well, so rules that load are never refused for their types.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import is_dataclass
from functools import reduce
from inspect import Parameter, signature
from types import FrameType
from typing import Any, get_type_hints

from sol_solitaire.rules.overrides import is_sols
from sol_solitaire.rules.primitives.checking import in_words, is_a


def wrong_argument(declare: Callable[[], object]) -> str | None:
    """Run a game's function again, and hold each of its calls to sol against the annotations."""
    found: list[str] = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and _is_sols(frame) and frame.f_back and not _is_sols(frame.f_back):
            with suppress(AttributeError, KeyError, NameError, StopIteration):
                found.extend(list(_mistakes(frame)))

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        with suppress(Exception):
            declare()
    finally:
        sys.setprofile(before)
    return next(iter(found), None)


def _is_sols(frame: FrameType) -> bool:
    return is_sols(frame.f_globals.get("__name__"))


def _mistakes(frame: FrameType) -> Iterator[str]:
    called, function, hints = _callee(frame)
    for name, parameter in signature(function).parameters.items():
        value = frame.f_locals[name]
        if name in hints and value is not parameter.default:
            for each in value if parameter.kind is Parameter.VAR_POSITIONAL else [value]:
                if not is_a(each, hints[name]):
                    yield f"{called}({name}=...) must be {in_words(hints[name])}, not {each!r}."


def _callee(frame: FrameType) -> tuple[str, Callable[..., object], dict[str, Any]]:
    """The name by which the game called it, the function, and its annotations."""
    code = frame.f_code
    if code.co_name != "__init__":
        first, *rest = code.co_qualname.split(".")
        function = reduce(getattr, rest, frame.f_globals[first])
        return code.co_qualname, function, get_type_hints(function)
    cls = type(frame.f_locals["self"])
    owner = next(
        base
        for base in cls.__mro__
        if getattr(vars(base).get("__init__"), "__code__", None) is code
    )
    function = vars(owner)["__init__"]
    return cls.__name__, function, get_type_hints(owner if is_dataclass(owner) else function)
