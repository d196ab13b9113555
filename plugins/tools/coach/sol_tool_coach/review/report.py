"""A study's findings, in words and as JSON."""

import re
from collections.abc import Iterator, Sequence

from sol_solitaire import counted
from sol_solitaire.tools import Strip
from sol_solitaire.wording import capitalised
from sol_tool_coach.lines import named, opening_of
from sol_tool_coach.review.study import Findings, Study


def summary(study: Study, found: Findings) -> list[str]:
    """The turning point, or why there is none."""
    lines = (" ".join(filter(None, sentences)) for sentences in _paragraphs(study, found))
    return [*lines, *([str(study.fault)] if study.fault else [])]


def in_full(study: Study, width: int | None) -> list[str]:
    """All that a pipe is told. With a width, there is a strip."""
    found, game = study.findings, study.game
    deal = "" if study.seed is None else f", deal {study.seed}"
    strip = Strip(study.verdicts(), found.turning_point)
    return [
        f"{game.title}{deal}, after {counted(len(study.moves), 'move')}.",
        *([strip.in_text(width)] if width else []),
        *summary(study, found),
    ]


def as_json(study: Study) -> dict[str, object]:
    """The findings, for a program."""
    found, lost_at = study.findings, study.findings.lost_at
    odds = found.odds if found.odds and found.odds.samples > 1 else None
    return {
        "game": study.game.id,
        "options": study.game.options,
        "seed": study.seed,
        "move_count": len(study.moves),
        "lost_at": lost_at,
        "played": lost_at and str(study.moves[lost_at - 1]),
        "better": lost_at and str(found.win[0]),
        "judgement": found.odds and found.odds.judgement,
        "estimate": odds
        and {"samples": odds.samples, "played": odds.wins, "best": odds.rival_wins},
        "cause": lost_at and found.cause,
        "winnable_until": found.winnable_until,
        "lost_from": found.lost_from,
        "win": list(map(str, found.win)),
        "message": "\n".join(summary(study, found)),
    }


def _paragraphs(study: Study, found: Findings) -> Iterator[Sequence[str | None]]:
    made, lost, last = found.winnable_until, found.lost_from, len(study.moves)
    doubt = "sol is still working out" if study.is_working else "sol cannot tell"
    surely = f"It is proved lost after move {lost} ({_move(study, lost)})." if lost else None
    if study.is_won:
        par = f"Par, which is what the solver takes, is {found.par}." if found.par else None
        yield f"You won in {counted(last, 'move')}, and none of them gave the win away.", par
    elif lost == 0:
        yield ["This deal could not be won, however it was played. No move of yours lost it."]
    elif made is None:
        yield f"No win was found, and {doubt} whether there ever was one.", surely
    else:
        start = opening_of(study.game, study.positions[made], found.win)
        cause = found.cause and re.sub("^It", "Your move", found.cause)
        if made == last:
            yield [f"No move lost it. It can still be won, starting with {start}."]
        elif found.lost_at:
            blame = f"Move {lost} lost the game: {_move(study, made + 1)}."
            yield blame, f"A win starts with {start}.", cause
            yield [_judgement(study, found)]
        else:
            hope = f"Before move {made + 1} ({_move(study, made + 1)}) it could still be won,"
            yield hope, f"starting with {start}.", cause
            yield f"But {doubt} whether that move lost it.", surely


def _move(study: Study, number: int) -> str:
    return named(study.game, study.positions[number - 1], study.moves[number - 1])


def _judgement(study: Study, found: Findings) -> str:
    if not (odds := found.odds):
        return "Blunder or bad luck? " + ("Working on it." if study.is_working else "Time ran out.")
    if odds.samples == 1:
        return "It was a blunder: you had seen every card."
    of_all = f"of {odds.samples} ways that the unseen cards could lie"
    if not odds.judgement:
        return (
            f"sol cannot tell blunder from bad luck: it found a win in {odds.rival_wins} {of_all}."
        )
    best = f"another in {odds.rival_wins}" if odds.rival else "no better move was found"
    estimate = f"your move wins in {odds.wins} {of_all}, and {best}"
    return f"{capitalised(odds.judgement)}, by an estimate: {estimate}."
