"""Noticing that a person's play is won or lost, recording that, and saying so."""

from collections.abc import Sequence

from sol_solitaire.model.phrases import capitalised, counted, duration
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.repl.commands.saving import command_for
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.text.speech import tally


def game_over_message(play: Play) -> list[str]:
    """What there is to say of a game that is over; nothing while it goes on."""
    if play.status == "playing":
        return []
    return ["The game is won." if play.status == "won" else _stuck_message(play)]


def judge_loss(recorder: Recorder, *, moved: bool) -> list[str]:
    """Record a loss when no way forward is left, and take it back when undo finds one.

    Returns what to say, if a move has just brought the loss about.
    """
    play, was_at_dead_end = recorder.play, recorder.at_dead_end
    stuck = play.status == "stuck"
    reason = _stuck_message(play) if stuck else advice.dead_end(play)
    if not reason:
        if was_at_dead_end and play.result == "lost":
            recorder.reopen()
            recorder.announce()
        recorder.at_dead_end = False
        return []
    counts = play.begun and play.result != "won"
    record = recorder.end("lost", at_dead_end=True) if counts else []
    is_news = moved and (stuck or not was_at_dead_end)
    return [reason, *record] if is_news else []


def win_message(play: Play, record: Sequence[str], *, by_solver: bool) -> list[str]:
    """The win, with what the observers had to add."""
    deal = f", deal {play.seed}," if play.from_seed else ""
    hints = counted(play.hints, "hint") if play.hints else "No hints"
    undos = counted(play.undos, "undo") if play.undos else "no undos"
    score = "" if play.score is None else f" Score {play.score}."
    assisted = ", assisted" if play.assisted else ""
    command = None if play.daily else command_for(play)  # A daily has lines of its own.
    winner = "The solver" if by_solver else "You"
    return [
        f"{winner} won {play.game.title}{deal} in {counted(len(play.turns), 'move')}"
        f" and {duration(play.seconds)}. {hints}, {undos}{assisted}.{score}",
        *record,
        *([f"Same cards for a friend: {command}"] if command else []),
    ]


def _stuck_message(play: Play) -> str:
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
