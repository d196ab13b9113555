"""The prompt: a person plays until they quit."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sol_solitaire import console
from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.plugins.manager import explain
from sol_solitaire.repl import narration
from sol_solitaire.repl.display import Screen, is_capable_terminal
from sol_solitaire.repl.interactive import InteractiveSession
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.settings import Settings
from sol_solitaire.text import lines, speech
from sol_solitaire.text.plain import quoted

_HUNG_UP = 129


def run_prompt(
    recorder: Recorder,
    settings: Settings,
    notices: Sequence[str] = (),
    *,
    screen_reader: bool = False,
    strict: bool = False,
) -> None:
    """Show the cards at once, and only then load whatever reads the keyboard."""
    screen = Screen(replace(settings, screen_reader=screen_reader or settings.screen_reader))
    session = InteractiveSession(recorder, screen, strict=strict)
    _watch_for_hang_up(session)
    try:
        said = [*notices, *recorder.save(), *session.standing()]
        if screen.spoken:
            play = session.play
            said.insert(
                0, speech.status(play.game, play.game.table(play.position), screen.frame(play))
            )
        narration.show(session, Reply(said=said, redraw=True))
        recorder.announce()
        session.warm_up()
        for entered in _typed(session):
            _run(session, entered)
            if session.over:
                break
        screen.show(screen.fitted(_farewell(session)))
    finally:
        session.recorder.close()


def _run(session: InteractiveSession, entered: Sequence[str]) -> None:
    """A refusal stops a paste, since the moves after it were meant for another position."""
    for done, text in enumerate(entered, 1):
        line = lines.checked(0, text)
        reply = Reply(error=InvalidMoveError(line.fault)) if line.fault else session.run(line.text)
        if reply.error and entered[done:]:
            undone = quoted("; ".join(entered[done:]))
            reply.error.args = (f"{reply.error} The paste stops before {undone}.",)
        _show(session, reply)
        if reply.error or session.over:
            return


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
        console.warn(" ".join(["The terminal was closed.", *_farewell(session)]))
        os._exit(_HUNG_UP)

    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, hung_up)
