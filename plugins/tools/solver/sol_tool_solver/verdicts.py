"""Verdicts in words, and `solve` at the prompt."""

import time
from collections.abc import Sequence

from sol_solitaire import Game, Position, SolError, counted
from sol_solitaire.tools import Play, Solution, described, prove
from sol_tool_solver.limits import USUAL_SECONDS

_MOVES_SHOWN = 6
_LONGEST = 3600


def verdict_in_words(game: Game, position: Position, solution: Solution, seconds: float) -> str:
    """The verdict, and whether it rests on cards that a player cannot see."""
    from sol_tool_solver.hints.determinization import may_shuffle

    hidden = game.unseen(position) or may_shuffle(game, position)
    peeked = " It looked at the hidden cards." if hidden else ""
    if game.is_won(position):
        return "The game is won."
    if solution.verdict == "winnable":
        return f"Winnable, in {counted(len(solution.moves), 'move')}.{peeked}"
    if solution.verdict == "unwinnable":
        return f"Not winnable.{peeked}"
    spent = round(seconds, 1)
    return f"Could not tell in {spent:g} {'second' if spent == 1 else 'seconds'}."


def solve_here(play: Play, words: Sequence[str]) -> str:
    """can it still be won?"""
    seconds = _seconds(words)
    began = time.monotonic()
    solution = prove(play, seconds)
    said = verdict_in_words(play.game, play.position, solution, time.monotonic() - began)
    play.assisted |= solution.verdict != "unknown" and play.status != "won"
    if solution.verdict == "winnable" and solution.moves:
        play.proofs.is_shown = True
        first = "; ".join(map(str, solution.moves[:_MOVES_SHOWN]))
        rest = " watch shows it all." if len(solution.moves) > _MOVES_SHOWN else ""
        return f"{said}{rest}\nIt starts: {first}"
    if solution.verdict == "unknown":
        return (
            f"{said} To look for longer, type solve {min(max(30, round(seconds * 6)), _LONGEST)}."
        )
    if solution.verdict == "unwinnable" and play.turns:
        return f"{said}\n{_where_it_went_wrong(play, seconds)}"
    return said


def _seconds(words: Sequence[str]) -> float:
    try:
        (seconds,) = list(map(float, words)) or [USUAL_SECONDS]
    except ValueError:
        seconds = 0
    if not 0 < seconds <= _LONGEST:
        raise SolError(f"That is typed as: solve [SECONDS], up to {_LONGEST}")
    return seconds


def _where_it_went_wrong(play: Play, seconds: float) -> str:
    """Halve the moves that undo can reach, since a lost game never becomes winnable again."""
    stops = [place for place, follows in enumerate(play.follows) if not follows]
    each = seconds / len(stops).bit_length()
    low, high, certain = -1, len(stops), True
    while high - low > 1:
        middle = (low + high) // 2
        verdict = prove(play, each, play.turns[stops[middle]].before).verdict
        if verdict == "winnable":
            low = middle
        else:
            high, certain = middle, verdict == "unwinnable"
    if low < 0:
        return "It was lost from the start." if certain else "No earlier win was found in the time."
    turn = play.turns[stops[low]]
    cards = described(play.game, turn.before, turn.move)
    blame = f"Then {turn.move} ({cards}) lost it." if certain else "It may have been later too."
    return f"It was winnable at move {stops[low]}. {blame} Type undo {len(stops) - low} to go back."
