"""How a built-in command is declared."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import signature
from typing import TYPE_CHECKING

from sol_solitaire.model.errors import InvalidMoveError

if TYPE_CHECKING:
    from sol_solitaire.repl.reply import Reply
    from sol_solitaire.repl.session import Session

Action = Callable[..., None]
"""Takes the session, the reply, and a parameter for each argument that may follow."""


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

    def run(self, session: Session, arguments: Sequence[str], reply: Reply) -> None:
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
