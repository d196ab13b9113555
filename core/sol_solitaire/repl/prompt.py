"""The prompt: a person plays until they quit."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence

from sol_solitaire import console
from sol_solitaire.plugins.faults import trace
from sol_solitaire.plugins.manager import as_function, explain, plugins
from sol_solitaire.repl import narration
from sol_solitaire.repl.display import Screen, is_capable_terminal
from sol_solitaire.repl.interactive import InteractiveSession
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.seat import Seat
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.settings import Settings
from sol_solitaire.text import lines, speech

_HUNG_UP = 129


def run_prompt(
    recorder: Recorder, settings: Settings, notices: Sequence[str] = (), *, strict: bool = False
) -> None:
    """Show the cards at once, and only then load whatever reads the keyboard."""
    session = InteractiveSession(recorder, Screen(settings), strict=strict)
    _watch_for_hang_up(session)
    try:
        said = [*notices, *recorder.save()]
        # Each of these returns when the player leaves, or changes how the game is shown.
        while not session.over:
            if session.screen.wants_a_view and (view := plugins().first("sol_view", as_function)):
                said = _play_in_a_view(session, view, said)
            else:
                said = _play_at_the_board(session, said)
        session.leave()
        session.screen.show(session.screen.fitted(_farewell(session)))
    finally:
        session.recorder.close()


def _play_in_a_view(
    session: InteractiveSession, view: Callable[[Seat], object], said: list[str]
) -> list[str]:
    """Gives what is still to be said. If the view fails, play goes on at the plain board."""
    session.in_a_view = True
    seat = Seat(session, [*said, *session.standing()])
    try:
        view(seat)
    except (Exception, SystemExit) as error:
        trace(error)
        session.screen = session.screen.changed(table=False)
        return [str(explain(error))]
    finally:
        session.in_a_view = False
        seat._close()
    if session.over or not seat.over:
        session.over = True
        # The view has taken its picture with it, so leave one that can be scrolled back to.
        won = session.last_win if session.play.status == "won" else []
        session.screen.show([*session.screen.board(session.play), "", *session.screen.fitted(won)])
    return list(session.last_said)


def _play_at_the_board(session: InteractiveSession, said: list[str]) -> list[str]:
    """Gives what is still to be said."""
    play, screen, said = session.play, session.screen, [*said, *session.standing()]
    if screen.spoken:
        said.insert(0, speech.status(play.game, play.game.table(play.position), screen.frame(play)))
    narration.show(session, Reply(said=said, redraw=True))
    session.warm_up()
    shown_as = screen.spoken, screen.wants_a_view
    for entered in _typed(session):
        for reply in session.run_entered(entered):
            if (session.screen.spoken, session.screen.wants_a_view) != shown_as:
                return reply.said
            _show(session, reply)
        if session.over:
            break
    session.over = True
    return []


def _show(session: InteractiveSession, reply: Reply) -> None:
    try:
        narration.show(session, reply)
    except (Exception, SystemExit) as error:
        # Drawing asks the game's own code too. Undo may still get the player out of it.
        console.warn(explain(error))


def _typed(session: InteractiveSession) -> Iterator[list[str]]:
    """The lines that each press of Enter gives. A paste may give several."""
    prompt = "move? " if session.screen.spoken else "> "
    if is_capable_terminal() and not session.screen.spoken:
        from sol_solitaire.repl.keyboard import edited_lines

        return edited_lines(session, prompt)
    return _plain_lines(prompt)


def _plain_lines(prompt: str) -> Iterator[list[str]]:
    while True:
        console.write(prompt)
        try:
            text = sys.stdin.readline(lines.MAX_FILE)
        except KeyboardInterrupt:
            console.write("\n")
            continue
        if not text:
            console.write("\n")
            return
        yield [text.rstrip("\r\n")]


def _farewell(session: InteractiveSession) -> list[str]:
    if fault := session.recorder.fault:
        return [f"The game was not saved. {fault}"]
    return [] if session.play.result else ["Saved. sol resume picks it up."]


def _watch_for_hang_up(session: InteractiveSession) -> None:
    def hung_up(*_: object) -> None:
        # Every write is atomic and each move is already saved, so there is nothing to unwind.
        session.recorder.leave()
        console.warn(" ".join(["The terminal was closed.", *_farewell(session)]))
        os._exit(_HUNG_UP)

    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, hung_up)
