"""How a built-in command is declared, and what it may ask of the session that runs it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from inspect import signature
from typing import Protocol

from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.play import Play
from sol_solitaire.plugins.detours import Page
from sol_solitaire.plugins.hooktypes import Hint
from sol_solitaire.plugins.prompt_commands import AddedCommand
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage.saves import Save

Action = Callable[..., None]
"""Takes the session, the reply, and a parameter for each argument that may follow."""


class Context(Protocol):
    """A `Session`, as its commands see it."""

    play: Play
    display: Display
    over: bool
    strict: bool
    exported: set[str]
    page: Page | None
    last_said: Sequence[str]
    for_a_person: bool
    loaded_at: float

    def make(self, moves: Iterable[Move], reply: Reply) -> None: ...
    def after_move(self, turn: Turn, reply: Reply) -> None: ...
    def hint(self) -> Hint: ...
    def restart(self) -> None: ...
    def undo_restart(self) -> bool: ...
    def deal_anew(self, play: Play, reply: Reply) -> None: ...
    def deal_again(self, play: Play) -> None: ...
    def resume(self, save: Save | None, reply: Reply) -> None: ...
    def switch(self, choice: Choice, reply: Reply) -> None: ...
    def go_home(self, reply: Reply) -> None: ...
    def pause(self, reply: Reply) -> None: ...
    def plugin_commands(self) -> dict[str, AddedCommand]: ...


@dataclass(frozen=True)
class BuiltInCommand:
    """A command at the prompt."""

    usage: str
    short: str | None
    in_files: bool
    """Whether `sol run` takes it."""
    action: Action
    for_people: bool = False
    """Whether it reads a person's settings, so that no script has it."""

    @property
    def name(self) -> str:
        """What is typed to run it."""
        return self.usage.split()[0]

    @property
    def help(self) -> str:
        """What it does, in a few words."""
        return self.action.__doc__ or ""

    def run(self, session: Context, arguments: Sequence[str], reply: Reply) -> None:
        """Carry it out, if it was given as many arguments as it takes."""
        try:
            signature(self.action).bind(session, reply, *arguments)
        except TypeError:
            raise InvalidMoveError(f"That is typed as: {self.usage}") from None
        self.action(session, reply, *arguments)


BUILT_IN: list[BuiltInCommand] = []
BY_NAME: dict[str, BuiltInCommand] = {}


def command(
    usage: str, *shorts: str, in_files: bool, for_people: bool = False
) -> Callable[[Action], Action]:
    """Declare a command. The function's docstring is its help, which gives the first short name."""

    def declare(action: Action) -> Action:
        BUILT_IN.append(
            new := BuiltInCommand(usage, next(iter(shorts), None), in_files, action, for_people)
        )
        BY_NAME.update(dict.fromkeys((new.name, *shorts), new))
        return action

    return declare


def built_in(session: Context) -> list[BuiltInCommand]:
    """The commands that a session has."""
    return [each for each in BUILT_IN if session.for_a_person or not each.for_people]
