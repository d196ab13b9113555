"""What a bare `sol` does."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from sol_solitaire import console
from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import counted
from sol_solitaire.plugins.catalogue import catalogue
from sol_solitaire.plugins.manager import as_function, plugins
from sol_solitaire.plugins.registry import NO_GAMES, game_ids
from sol_solitaire.repl.display import Display
from sol_solitaire.storage.search import unfinished
from sol_solitaire.storage.settings import Stored
from sol_solitaire.text.fitting import tabulated


def greet() -> None:
    """Open the home screen for a person at a terminal; or else say what to type."""
    if not (console.is_terminal(sys.stdin) and game_ids() and _at_home()):
        console.say(*_welcome())


def _at_home() -> bool:
    from sol_solitaire.repl.interactive.lobby import Lobby, Offer
    from sol_solitaire.repl.interactive.prompt import run_prompt

    notices: list[str] = []
    stored = Stored(notices.append)
    if not Display(stored.settings).wants_a_view:
        return False
    if not (home := plugins().first("sol_home", as_function)):
        return False
    lobby = Lobby(stored)
    if isinstance(offer := home(lobby), Offer):
        run_prompt(lobby._open(offer, notices), stored.settings, notices)
    return True


def _welcome() -> Iterator[str]:
    """What to type first; and for a returning player, their unfinished game."""
    ids = game_ids()
    if not ids:
        yield NO_GAMES
        return
    tagged = (each.about for each in catalogue() if {"first", "popular"} <= {*each.about.tags})
    example = next((game.id for game in tagged), ids[0])
    steps = [
        ("sol list", f"show the {counted(len(ids), 'game')}"),
        ("sol play GAME", f"play one, such as sol play {example}"),
        ("sol rules GAME", "read its rules"),
        ("sol --help", "everything else, and play with a screen reader"),
    ]
    greeting = "sol plays solitaire."
    with suppress(SolError):
        if save := next(unfinished(report=console.warn), None):
            deal = "" if save.seed is None else f", deal {save.seed}"
            greeting = f"You left {save.game}{deal}, at move {save.move_count}."
            steps.insert(0, ("sol resume", "go on with it"))
    yield from (greeting, "", *(f"  {line}" for line in tabulated(steps)))
