"""A plugin's command at the prompt, with its aliases, its completions and its games."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sol_solitaire.plugins.hooktypes import PromptCommand

if TYPE_CHECKING:
    from sol_solitaire.play import Play
    from sol_solitaire.plugins.detours import Detour


@dataclass(frozen=True)
class AddedCommand:
    """A plugin's command with its details. It can be called, just as its function can."""

    function: PromptCommand
    aliases: tuple[str, ...] = ()
    games: tuple[str, ...] = ()
    completions: Callable[[Play], Iterable[str]] | None = None
    at_the_end: str = ""

    def __call__(self, play: Play, words: Sequence[str]) -> str | Detour:
        return self.function(play, words)

    @property
    def help(self) -> str:
        """The first line of the function's docstring."""
        return (self.function.__doc__ or "").strip().partition("\n")[0]


def prompt_command(
    *,
    aliases: Iterable[str] = (),
    games: Iterable[str] = (),
    completions: Callable[[Play], Iterable[str]] | None = None,
    at_the_end: str = "",
) -> Callable[[PromptCommand], PromptCommand]:
    """A decorator for a function that `sol_prompt_commands` returns.

    `aliases` are other words that run it. With `games`, it exists only in the games with those
    ids. `completions` is given the play, and returns what Tab offers after the word. With
    `at_the_end`, the word is offered whenever a game ends, followed by that text.
    """
    if completions is not None and not callable(completions):
        raise TypeError("completions= is a function that is given the play")
    details = _texts(aliases), _texts(games), completions, str(at_the_end)
    return lambda function: AddedCommand(function, *details)


def commands_for(game: str, answer: Mapping[str, PromptCommand]) -> dict[str, AddedCommand]:
    """The commands of a plugin that a game has, each under its name and then its aliases."""
    found: dict[str, AddedCommand] = {}
    for name, each in answer.items():
        command = each if isinstance(each, AddedCommand) else AddedCommand(each)
        if game in command.games or not command.games:
            found |= dict.fromkeys((name, *command.aliases), command)
    return found


def _texts(given: Iterable[str]) -> tuple[str, ...]:
    """One word alone is not taken for a list of its letters."""
    return (given,) if isinstance(given, str) else tuple(map(str, given))
