"""A game's options, which are the keyword parameters of its function."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from sol_solitaire.model.errors import RulesError, SolError
from sol_solitaire.model.phrases import listed

OptionValue = bool | int | str

_MAX_DIGITS = 9
_SWITCHES = (("yes", "on", "true"), ("no", "off", "false"))


def as_text(value: object) -> str:
    """A value as users type it and files store it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("_", "-")


@dataclass(frozen=True)
class Option:
    """One option. Its `name` is as users type it, and its `parameter` as Python has it."""

    name: str
    parameter: str
    default: OptionValue
    help: str
    choices: tuple[OptionValue, ...]
    takes_numbers: bool

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        numbers = ["a whole number"] if self.takes_numbers else []
        return listed([*map(as_text, self.choices), *numbers], "or")

    def read(self, given: object) -> OptionValue:
        """The value meant by a Python value or its text."""
        text = as_text(given).lower()
        spelt = {as_text(choice).lower(): choice for choice in self.choices}
        alike = next((words for words in _SWITCHES if text in words), ())
        for word in (text, *alike):
            if word in spelt:
                return spelt[word]
        if self.takes_numbers and text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS:
            return int(text)
        raise SolError(f'The option {self.name} is {self.allowed}, not "{given}".')


def options_of(function: Callable[..., object]) -> dict[str, Option]:
    """The function's options, by name."""
    parameters = inspect.signature(function).parameters
    hints = get_type_hints(function, include_extras=True) if parameters else {}
    options = (_option(parameter, hints.get(name)) for name, parameter in parameters.items())
    return {option.name: option for option in options}


def _option(parameter: inspect.Parameter, hint: object) -> Option:
    name, default = parameter.name, parameter.default
    if default is parameter.empty:
        raise RulesError(f"The option {name} needs a default value.")
    notes: list[object] = []
    if get_origin(hint) is Annotated:
        hint, *notes = get_args(hint)
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    choices: list[OptionValue] = []
    for member in members:
        if member is bool:
            choices += [True, False]
        elif get_origin(member) is Literal:
            choices += get_args(member)
        elif member is not int:
            raise RulesError(f"The option {name} must be typed bool, int, Literal or a union.")
    help_text = " ".join(note for note in notes if isinstance(note, str))
    option = Option(as_text(name), name, default, help_text, tuple(choices), int in members)
    try:
        option.read(default)
    except SolError:
        raise RulesError(f"The default of {name} must be {option.allowed}.") from None
    return option
