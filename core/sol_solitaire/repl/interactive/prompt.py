"""The prompt: a person plays until they quit."""

import os
import shlex
import signal
from collections.abc import Callable, Sequence

from sol_solitaire import console
from sol_solitaire.play import Play
from sol_solitaire.plugins.detours import Detour
from sol_solitaire.plugins.faults import trace
from sol_solitaire.plugins.manager import as_function, explain, plugins
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.interactive import narration
from sol_solitaire.repl.interactive.plain import plain_view
from sol_solitaire.repl.interactive.seat import Seat
from sol_solitaire.repl.interactive.session import InteractiveSession
from sol_solitaire.storage.autosave import NoRecorder, Recorder
from sol_solitaire.storage.settings import Settings, Stored

_HUNG_UP = 129


def run_prompt(
    start: Recorder | Detour,
    settings: Settings,
    notices: Sequence[str] = (),
    *,
    strict: bool = False,
) -> None:
    """Show a play in one view after another, as the player's settings change, until they leave."""
    recorder = NoRecorder(start.play) if isinstance(start, Detour) else start
    session = InteractiveSession(recorder, Display(settings), strict=strict)
    if isinstance(start, Detour):
        session.take_detour(start, is_all=True)
    _watch_for_hang_up(session)
    try:
        said = [*notices, *recorder.save()]
        while not session.over:
            view = (
                plugins().first("sol_view", as_function) if session.display.wants_a_view else None
            )
            session.has_a_view = view is not None
            said = _play_in(view or plain_view, session, said)
            if session.wants_home:
                said = _visit_home(session)
        session.leave()
        session.display.show(session.display.fitted(_farewell(session)))
    finally:
        session.plays.current.close()


def _play_in(
    view: Callable[[Seat], object], session: InteractiveSession, said: list[str]
) -> list[str]:
    """Run a view, and give what is still to be said. If a plugin's fails, the plain one is next."""
    seat = Seat(session, said)
    try:
        view(seat)
    except (Exception, SystemExit) as error:
        if view is plain_view:
            raise
        trace(error)
        session.display = session.display.changed(table=False)
        return [str(explain(error))]
    session.over |= not seat.over
    if session.over and view is not plain_view and not seat._has_nothing_to_show:
        # The view has taken its picture with it, so leave one that can be scrolled back to.
        won = session.last_win if session.play.status == "won" else []
        session.display.show(
            [*session.display.board(session.play), "", *session.display.fitted(won)]
        )
    return list(session.last_said)


def _visit_home(session: InteractiveSession) -> list[str]:
    """Show the home screen and take up what is chosen there. Gives what is to be said."""
    from sol_solitaire.repl.interactive.lobby import Lobby, Offer, choice_of

    session.wants_home, notices = False, list[str]()
    stored = Stored(notices.append)
    stored.settings = session.display.settings
    current = session.plays.current
    playing = None if isinstance(current, NoRecorder) else current.play
    try:
        home = plugins().first("sol_home", as_function)
        offer = home(Lobby(stored, playing)) if home else None
    except (Exception, SystemExit) as error:
        trace(error)
        return [str(explain(error))]
    finally:
        session.clock.charge(session.play)
    if not isinstance(offer, Offer):
        session.over = bool(home)
        return notices
    if isinstance(offer._play, Play):
        return notices
    reply = session.go_to(offer._play or choice_of(offer))
    return notices + narration.message(session.play, reply, session.display.settings)


def _farewell(session: InteractiveSession) -> list[str]:
    if isinstance(session.plays.current, NoRecorder):
        return []
    if fault := session.plays.current.fault:
        return [f"The game was not saved. {fault}"]
    game = session.play.game.type
    command = f"sol play {shlex.quote(game._name)}" if game.path else "sol resume"
    return [] if session.play.result else [f"Saved. {command} picks it up."]


def _watch_for_hang_up(session: InteractiveSession) -> None:
    def hung_up(*_: object) -> None:
        # Every write is atomic and each move is already saved, so there is nothing to unwind.
        session.plays.current.leave()
        console.warn(" ".join(["The terminal was closed.", *_farewell(session)]))
        os._exit(_HUNG_UP)

    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, hung_up)
