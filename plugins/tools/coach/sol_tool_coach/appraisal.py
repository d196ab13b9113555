"""Catching up with the player's finished games, so that their record can measure them."""

import time
from collections.abc import Iterator
from contextlib import suppress

from sol_solitaire import SolError
from sol_solitaire.tools import Appraisal, Play, past_plays, read_play, solver_modules, warn
from sol_tool_coach.notebook import Notebook
from sol_tool_coach.review.study import Study, note_the_deal, stamp_of

_SECONDS_A_GAME = 1.5


def appraisals(seconds: float) -> dict[str, Appraisal]:
    """All that is known, after some work on the latest games that have not been looked at."""
    try:
        notebook = Notebook()
        if seconds > 0:
            catch_up(notebook, seconds)
        return notebook.appraisals()
    except SolError as error:
        if seconds > 0:  # Otherwise this is the end of a game, and no time for it.
            warn(error)
        return {}


def catch_up(notebook: Notebook, seconds: float) -> None:
    """Solve the deals first, since that is quick, and then look for blunders."""
    deadline = time.monotonic() + seconds
    for play in _waiting(notebook, deadline, for_study=False):
        note_the_deal(notebook, play)
    for play in _waiting(notebook, deadline, for_study=True):
        Study(play).finish(min(_SECONDS_A_GAME, seconds), is_last_try=seconds >= _SECONDS_A_GAME)


def _waiting(notebook: Notebook, deadline: float, *, for_study: bool) -> Iterator[Play]:
    looked_at, met = notebook.looked_at(), set[str]()
    for past in past_plays() if solver_modules() else ():
        if time.monotonic() > deadline:
            return
        if not (past.result and past.id) or past.id in met:
            continue
        met.add(past.id)
        is_studied = looked_at.get((past.id, stamp_of(past.result, past.move_count)))
        if is_studied is None or (for_study and not is_studied):
            play = None
            with suppress(SolError):  # Its game may have gone.
                play = read_play(past.save)
            yield from [play] if play and play.turns else []
