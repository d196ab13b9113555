"""A game's chances, told no more exactly than its survey supports."""

from collections.abc import Iterator
from math import ceil, floor

from sol_solitaire.model.chance import wilson
from sol_solitaire.model.phrases import capitalised, counted, listed
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.rates import Survey

_STEP, _MANY_DEALS, _ANY = 5, 400, "some"
_CASUAL = "A casual player, who looks one move ahead,"
_HINTS = "Following hints, which never peek,"
_SOLVER = "With all cards known, the solver"


def chances(game: Game) -> str:
    """The paragraph for a rules page."""
    about = game.type
    told = _measured(about._survey) if about._survey else _stated(about)
    sentences = [f"{capitalised(about.difficulty)}."] if about.difficulty else []
    sentences += told
    if sentences and game.changed_options:
        sentences.append("That is with the default options.")
    return " ".join(sentences)


def _measured(survey: Survey) -> Iterator[str]:
    deals, sample = survey.deals, counted(survey.deals, "deal")
    if (won := survey.solver_won) is not None:
        lost = survey.solver_lost or 0
        did = [f"won {won or 'none'} of {sample}"]
        if survey.solver_lost is not None:
            did += [f"proved {lost} lost"] if lost else []
            did += [f"gave up on {deals - won - lost}"] if won + lost < deals else []
        if (winnable := _range(won, deals - lost, deals)) != _ANY or won:
            yield f"{_SOLVER} {listed(did)}, so {winnable} can be won."
        else:
            yield f"{_SOLVER} {listed(did)}, which does not say how many can be won."
    if (won := survey.hints_won) is not None:
        yield f"{_HINTS} won {won or 'none'} of {sample}, so they win {_range(won, won, deals)}."
    if (won := survey.casual_won) is not None:
        yield f"{_CASUAL} won {won or 'none'} of {sample}, and so wins {_range(won, won, deals)}."


def _range(least: int, most: int, deals: int) -> str:
    """The 95% interval, widened to round figures."""
    step = 1 if deals >= _MANY_DEALS else _STEP
    low = floor(round(100 * wilson(least, deals)[0], 6) / step) * step
    high = ceil(round(100 * wilson(most, deals)[1], 6) / step) * step
    if high == 100:
        return f"at least {low}%" if low else _ANY
    return f"{low}% to {high}%" if low else f"at most {high}%"


def _stated(about: GameType) -> Iterator[str]:
    """With no sample to go by, they are only the author's word."""
    if about.hint_win_percent is not None:
        yield f"{_HINTS} wins {_roughly(about.hint_win_percent)}."
    if (rate := about.solver_win_percent) is not None:
        gives_up = rate < 100 - _STEP
        yield f"{_SOLVER} wins {_roughly(rate)}." + (" More may be winnable." if gives_up else "")
    if (about.hint_win_percent, about.solver_win_percent) != (None, None):
        yield "The game's author does not say how many deals that rests on."


def _roughly(per_cent: int) -> str:
    if per_cent >= 95:
        return "nearly every deal"
    if per_cent >= 5:
        return f"about {counted((per_cent + 5) // 10, 'deal')} in 10"
    return "a few deals in 100" if per_cent else "hardly any deal"
