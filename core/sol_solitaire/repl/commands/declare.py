"""How a built-in command is declared, and what it may ask of the session that runs it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from inspect import signature
from typing import Protocol

from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.play import Play
from sol_solitaire.plugins.hooktypes import PromptCommand
from sol_solitaire.repl.display import Screen
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage.saves import Save

Action = Callable[..., None]
"""Takes the session, the reply, and a parameter for each argument that may follow."""


class Context(Protocol):
    """A `Session`, as its commands see it."""

    play: Play
    screen: Screen
    over: bool
    exported: set[str]
    last_said: Sequence[str]

    def make(self, moves: Iterable[Move], reply: Reply) -> None: ...
    def note(self, turn: Turn, reply: Reply) -> None: ...
    def deal_anew(self, play: Play, reply: Reply) -> None: ...
    def resume(self, save: Save | None, reply: Reply) -> None: ...
    def plugin_commands(self) -> dict[str, PromptCommand]: ...


@dataclass(frozen=True)
class BuiltInCommand:
    """A command at the prompt."""

    usage: str
    short: str | None
    in_files: bool
    """Whether `sol run` takes it."""
    action: Action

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


def command(usage: str, short: str | None = None, *, in_files: bool) -> Callable[[Action], Action]:
    """Declare a command. The function's docstring is its help."""

    def declare(action: Action) -> Action:
        BUILT_IN.append(new := BuiltInCommand(usage, short, in_files, action))
        BY_NAME.update(dict.fromkeys(filter(None, (new.name, short)), new))
        return action

    return declare
