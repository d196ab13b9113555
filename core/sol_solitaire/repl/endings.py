"""What is said when a game is won, or can go no further."""

from collections.abc import Sequence

from sol_solitaire.model.phrases import capitalised, counted, duration
from sol_solitaire.play import Play
from sol_solitaire.repl.commands.saving import command_for
from sol_solitaire.text.speech import tally

AFTER_A_WIN = ("n new deal", "restart", "export FILE (the moves)", "q quit")


def won(play: Play, record: Sequence[str]) -> list[str]:
    """The win, with what the observers had to add."""
    deal = f", deal {play.seed}," if play.from_seed else ""
    hints = counted(play.hints, "hint") if play.hints else "No hints"
    undos = counted(play.undos, "undo") if play.undos else "no undos"
    score = "" if play.score is None else f" Score {play.score}."
    command = command_for(play)
    return [
        f"You won {play.game.title}{deal} in {counted(len(play.turns), 'move')}"
        f" and {duration(play.seconds)}. {hints}, {undos}.{score}",
        *record,
        *([f"Same cards for a friend: {command}"] if command else []),
    ]


def stuck(play: Play) -> str:
    """That no move is legal, and why the stock is no help."""
    game, position = play.game, play.position
    why = ""
    if game.rules.stock and game.rules.stock.onto and not position["s"]:
        used = {1: "the redeal is", 2: "both redeals are"}.get(
            game.rules.redeals or 0, "all redeals are"
        )
        why = ": the stock is empty" + (f" and {used} used" if position.redeals == 0 else "")
    progress = tally(game, game.table(position))
    return f"No moves left{why}." + (f" {capitalised(progress)}." if progress else "")


def when_lost(can_solve: bool) -> Sequence[str]:
    """The choices in a game that cannot go on."""
    choices = ["u undo", "restart this deal", "n new deal"]
    return [*choices, "solve: where did it go wrong?"] if can_solve else choices
