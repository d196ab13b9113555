"""Running lines from a file or a pipe."""

from collections.abc import Callable, Iterable, Iterator
from os import PathLike

from sol_solitaire import console
from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.model.phrases import capitalised, counted
from sol_solitaire.play import Play
from sol_solitaire.plugins.detours import Detour
from sol_solitaire.plugins.faults import trace
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Replay, Session
from sol_solitaire.request import PlayRequest, Source
from sol_solitaire.storage import files, past
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.settings import Settings
from sol_solitaire.text.decoding import decode_stream
from sol_solitaire.text.echo import echo, spoken_echo
from sol_solitaire.text.header import blaming_late_lines, read_header
from sol_solitaire.text.lines import Line, limited, split_lines
from sol_solitaire.text.speech import tops

STDIN = files.STDIN
NO_OPENING = "It gives no seed and no position. Add a seed: line, or use --seed or --position."


class LineError(FileError):
    """A refusal in a script, with the place where it stands."""

    def __init__(self, file: str, line: int | None, refusal: SolError) -> None:
        super().__init__(file, line, str(refusal))
        self.refusal, self.exit_status = refusal, refusal.exit_status


def run_lines(
    session: Session, lines: Iterable[Line], file: str, show: Callable[[Reply], None] | None = None
) -> Iterator[LineError]:
    """Run the lines, giving an error for each bad one. It goes on only if it is asked to."""
    for line in lines:
        if line.fault:
            raise FileError(file, line.number, line.fault)
        reply = session.run(line.text)
        if show:
            show(reply)
        if reply.error:
            yield LineError(file, line.number, reply.error)
        if session.over:
            return


def printer(session: Session, *, verbose: bool) -> Callable[[Reply], None]:
    """Prints what a script's lines say; and if `verbose`, each move."""

    def show(reply: Reply) -> None:
        if verbose:
            tell = spoken_echo if session.display.spoken else echo
            session.display.show(tell(session.play.game, turn) for turn in reply.played)
        if reply.redraw and not reply.said:
            session.display.show(session.display.board(session.play))
        if reply.said and (verbose or not reply.redraw):
            session.display.show(reply.said)

    return show


def report_failures(errors: Iterable[LineError], *, keep_going: bool) -> LineError | None:
    """Run to the first bad line, or with `keep_going` to the end. Returns the worst error."""
    worst = None
    for error in errors:
        trace(error.refusal)
        console.warn(error)
        if worst is None or error.exit_status > worst.exit_status:
            worst = error
        if not keep_going:
            break
    return worst


def ending(play: Play) -> str:
    """How a script's play stands: `won after 128 moves`."""
    return f"{play.status} after {counted(len(play.turns), 'move')}"


def piped_lines() -> Iterator[Line]:
    """Standard input's lines, under the limits of a file."""
    return split_lines(decode_stream(limited(files.standard_input(), STDIN)), STDIN)


def play_script(
    play: Play, lines: Iterable[Line], screen_reader: bool, strict: bool, keep_going: bool
) -> int:
    """Play piped lines, showing the opening, each move and the end. Gives the exit status."""
    session = Session(play, Display(Settings(screen_reader=screen_reader)), strict=strict)
    show = printer(session, verbose=True)
    show(session.run("look"))
    errors = run_lines(session, lines, STDIN, show)
    worst = report_failures(errors, keep_going=keep_going)
    if session.play is not play or play.begun:
        session.over = False
        show(session.run("look"))
    console.say(f"{capitalised(ending(session.play))}.")
    return worst.exit_status if worst else 0


def script_detour(detour: Detour, lines: Iterable[Line], screen_reader: bool) -> int:
    """Give piped lines to a detour, showing each page. Gives the exit status."""
    session = Session(detour.play, Display(Settings(screen_reader=screen_reader)))
    session.take_detour(detour, is_all=True)
    display, show = session.display, printer(session, verbose=True)
    boards: list[object] = []

    def show_page(reply: Reply) -> None:
        if boards[-1:] != [session.play.position] and not session.over:
            boards.append(session.play.position)
            table = session.play.game.table(session.play.position)
            display.show(tops(table) if display.spoken else display.board(session.play))
        show(reply)

    show_page(session.first_page())
    worst = report_failures(run_lines(session, lines, STDIN, show_page), keep_going=False)
    session.end_detour()
    return worst.exit_status if worst else 0


def replayed(text: str, file: str, game: str | PathLike[str] | None = None) -> Play:
    """The play in a move file that says everything itself, or all but its game."""
    if not text.strip():
        raise FileError(file, None, "It is empty.")
    header, lines = read_header(split_lines([text], file), file)
    start = PlayRequest.typed(game).with_header(header)
    with blaming_late_lines(header, lines):
        play = stated_play(start, file)
    for error in run_lines(Replay(play), lines, file):
        raise error
    return play


def save_or_play(
    name: str, advice: str = "", game: str | PathLike[str] | None = None
) -> Save | Play:
    """The save that has a name or an id, or the play in a move file. `advice` ends a refusal."""
    found = past.find_save_or_text(name, advice)
    if isinstance(found, Save):
        if game:
            PlayRequest.typed(game).with_source(Source.of_save(found)).game()  # They must agree.
        return found
    play = replayed(found, name, game)
    play.assisted = play.begun  # Its moves may be anyone's, and took no time on the clock.
    return play


def stated_play(start: PlayRequest, file: str) -> Play:
    """The play that a file and its flags describe. A file is never given a random deal."""
    if not (play := start.play(start.game())):
        raise FileError(file, None, NO_OPENING)
    return play
