"""What a bare `sol` says."""

from collections.abc import Iterator
from contextlib import suppress

from sol_solitaire import console
from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import counted
from sol_solitaire.plugins.registry import NO_GAMES, game_ids
from sol_solitaire.storage import saves
from sol_solitaire.text.fitting import tabulated


def welcome() -> Iterator[str]:
    """What to type first; and for a returning player, their unfinished game."""
    ids = game_ids()
    if not ids:
        yield NO_GAMES
        return
    steps = [
        ("sol list", f"show the {counted(len(ids), 'game')}"),
        ("sol play GAME", f"play one, such as sol play {ids[0]}"),
        ("sol rules GAME", "read its rules"),
        ("sol --help", "everything else, and play with a screen reader"),
    ]
    greeting = "sol plays solitaire."
    with suppress(SolError):
        if save := next(saves.unfinished(report=console.warn), None):
            deal = "" if save.seed is None else f", deal {save.seed}"
            greeting = f"You left {save.game}{deal}, at move {save.move_count}."
            steps.insert(0, ("sol resume", "go on with it"))
    yield from (greeting, "", *(f"  {line}" for line in tabulated(steps)))
