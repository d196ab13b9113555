"""`sol run`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.cli.foreign import ForeignFile, as_foreign, format_advice, is_sols
from sol_solitaire.cli.start import from_flags
from sol_solitaire.model.errors import FileError
from sol_solitaire.play import Play
from sol_solitaire.plugins.extensions import find_format
from sol_solitaire.plugins.faults import trace
from sol_solitaire.plugins.hooktypes import Format
from sol_solitaire.plugins.manager import explain
from sol_solitaire.repl import script
from sol_solitaire.repl.json import print_json, refusal_of, state_of
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.script import STDIN, LineError, stated_play
from sol_solitaire.repl.session import Replay
from sol_solitaire.request import PlayRequest, Source
from sol_solitaire.storage import files
from sol_solitaire.storage.saves import Save, is_save
from sol_solitaire.text.decoding import decode
from sol_solitaire.text.header import Header, blaming_late_lines, read_header
from sol_solitaire.text.lines import Line, split_lines

Opened = tuple[Replay, Iterator[LineError]]
"""A file's session, and the errors that come as its moves are made."""


def command(
    names: Annotated[list[str], typer.Argument(metavar="FILE...", help="- is standard input.")],
    game: flags.GameOption = None,
    seed: flags.SeedOption = None,
    options: flags.OptionsOption = None,
    position: flags.PositionOption = None,
    format: flags.FormatOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one state a file.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Echo each move.")] = False,
    strict: flags.StrictOption = False,
    keep_going: flags.KeepGoingOption = False,
) -> None:
    """Replay move files, and print where each ends."""
    other = find_format(format) if format else None
    start = from_flags(game, seed=seed, options=options, position=position, format=other)
    runner = Runner(start, other, as_json, verbose, strict, keep_going)
    raise typer.Exit(max([runner.run(name) for name in names]))


@dataclass(frozen=True)
class Runner:
    """Replays one file at a time, under the same flags."""

    start: PlayRequest
    format: Format | None
    as_json: bool
    verbose: bool
    strict: bool
    keep_going: bool

    def run(self, name: str) -> int:
        """Replay a file and print how it ends. Gives its exit status."""
        file = STDIN if name == "-" else name
        lines = script.piped_lines() if name == "-" else _lines_of(file)
        try:
            session, errors = self._open(file, lines)
            worst = script.report_failures(errors, keep_going=self.keep_going)
            self._print_end(file, session, worst)
        except Exception as fault:
            trace(fault)
            error = explain(fault)
            error = error if isinstance(error, FileError) else FileError(file, None, str(error))
            console.warn(error)
            if self.as_json:
                print_json({"file": file, **refusal_of(error)})
            return error.exit_status
        return worst.exit_status if worst else 0

    def _open(self, file: str, lines: Iterator[Line]) -> Opened:
        telling = (line for line in lines if line.text.partition("#")[0].strip() or line.fault)
        if (first := next(telling, None)) is None:
            if not (
                play := self.start.play(self.start.game()) if self.start.names_a_game else None
            ):
                raise FileError(file, None, "It is empty.")
            return Replay(play), iter(())
        if first.fault:
            raise FileError(file, first.number, first.fault)
        if file == STDIN and not self.format and _starts_a_script(first):
            # Whoever is typing these lines is answered before the input ends.
            return self._own(file, chain([first], lines))
        read = [first, *_up_to_a_fault(lines)]
        text = "\n" * (first.number - 1) + "".join(f"{line.text}\n" for line in read)
        foreign = as_foreign(file, text, self.format, "moves")
        is_own = not foreign and not is_save(text)
        if read[-1].fault and not (is_own and is_sols(first.text)):
            raise FileError(file, read[-1].number, read[-1].fault)
        if is_own:
            return self._own(file, iter(read), text)
        return self._foreign(foreign) if foreign else self._saved(Save.parse(text, file))

    def _own(self, file: str, lines: Iterator[Line], text: str = "") -> Opened:
        header, lines = read_header(lines, file)
        with blaming_late_lines(header, lines):
            session = self._session(self.start.with_header(header), file)
        errors = script.run_lines(session, lines, file, self._printer(session))
        return session, _with_advice(errors, text)

    def _saved(self, save: Save) -> Opened:
        play, notice = save.restore()
        start = self.start.with_source(Source.of_save(save))
        start.play(start.game())  # Only so that a flag which disagrees is an error.
        if notice:
            console.warn(f"{save.file}: {notice}")
        return Replay(play), iter(())

    def _foreign(self, foreign: ForeignFile) -> Opened:
        source = Source.of_header(Header(foreign.file))
        if foreign.contents == "position":
            source = replace(source, position=lambda game, seed: foreign.position(game))
            return self._session(self.start.with_source(source), foreign.file), iter(())
        session = self._session(self.start.with_source(source), foreign.file)
        return session, foreign.replay(session.play, self._printer(session))

    def _session(self, start: PlayRequest, file: str) -> Replay:
        return Replay(stated_play(start, file), strict=self.strict)

    def _printer(self, session: Replay) -> Callable[[Reply], None] | None:
        return None if self.as_json else script.printer(session, verbose=self.verbose)

    def _print_end(self, file: str, session: Replay, worst: LineError | None) -> None:
        play: Play = session.play
        if self.as_json:
            refusal = refusal_of(worst.refusal) | {"line": worst.line} if worst else {}
            print_json(state_of(play, play.turns) | {"file": file} | refusal)
            return
        if play.status != "won":
            session.display.show(session.display.board(play))
        console.say(f"{file}: {script.ending(play)}.")


def _lines_of(file: str) -> Iterator[Line]:
    yield from split_lines([decode(b"".join(files.chunks(Path(file))))], file)


def _starts_a_script(line: Line) -> bool:
    """Whether a first line is of a move file. One with `=` may as well be of a save."""
    return is_sols(line.text) and "=" not in line.text.partition(":")[0]


def _up_to_a_fault(lines: Iterator[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        if line.fault:
            return


def _with_advice(errors: Iterator[LineError], text: str) -> Iterator[LineError]:
    for error in errors:
        if advice := format_advice(text):
            error.cause += f" {advice}"
        yield error
