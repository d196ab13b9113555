"""A study's findings, in words and as JSON."""

from collections.abc import Iterator

from sol_solitaire import counted
from sol_solitaire.tools import Strip
from sol_solitaire.wording import capitalised
from sol_tool_coach.lines import named, opening_of
from sol_tool_coach.review.study import Findings, Study


def summary(study: Study, found: Findings) -> list[str]:
    """The turning point, or why there is none."""
    said = [*_sentences(study, found)]
    return [
        " ".join(said[:2]),
        *filter(None, [" ".join(said[2:])]),
        *map(str, filter(None, [study.fault])),
    ]


def in_full(study: Study, width: int | None) -> list[str]:
    """All that a pipe is told. With a width, there is a strip."""
    found, game = study.findings, study.game
    deal = "" if study.seed is None else f", deal {study.seed}"
    strip = Strip(study.verdicts(), turning_point(study, found))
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
        "cause": found.cause,
        "winnable_until": found.winnable_until,
        "lost_from": found.lost_from,
        "win": list(map(str, found.win)),
        "message": "\n".join(summary(study, found)),
    }


def turning_point(study: Study, found: Findings) -> int:
    """The position that most needs to be seen, by the moves that led to it."""
    return found.winnable_until or 0


def _sentences(study: Study, found: Findings) -> Iterator[str]:
    made, lost, last = found.winnable_until, found.lost_from, len(study.moves)
    doubt = "sol is still looking" if study.is_working else "sol cannot tell"
    if study.is_won:
        yield f"You won in {counted(last, 'move')}, and none of them gave the win away."
        yield f"Par, which is what the solver takes, is {found.par}." if found.par else ""
    elif lost == 0:
        yield "This deal could not be won, however it was played. No move of yours lost it."
    elif made is None:
        yield f"No win was found, and {doubt} whether there ever was one."
        yield "" if lost is None else f"It is proved lost from move {lost}."
    elif made == last:
        start = opening_of(study.game, study.positions[made], found.win)
        yield f"No move lost it: it can still be won, starting with {start}."
    else:
        position = study.positions[made]
        played = named(study.game, position, study.moves[made])
        better = capitalised(opening_of(study.game, position, found.win))
        if not found.lost_at:
            yield f"It could still be won before move {made + 1}, {played}. {better} wins."
            yield f"{doubt} whether that move lost it."
            yield "" if lost is None else f"It is proved lost from move {lost}."
            return
        yield f"Move {found.lost_at}, {played}, lost the game. {better} wins."
        yield found.cause or ""
        yield _judgement(study, found)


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
    best = f"another in {odds.rival_wins}" if odds.rival else "none in more"
    estimate = f"your move wins in {odds.wins} {of_all}, and {best}"
    return f"{capitalised(odds.judgement)}, by an estimate: {estimate}."
