"""`sol resume`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.model.phrases import counted
from sol_solitaire.play import Play
from sol_solitaire.repl.script import piped_lines, play_script, replayed
from sol_solitaire.storage import files, saves, settings
from sol_solitaire.storage.saves import Save, is_save
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.plain import quoted


def command(
    name: Annotated[str | None, typer.Argument(help="A save's name, or a file.")] = None,
    list_them: Annotated[bool, typer.Option("--list", help="Show what can be resumed.")] = False,
    screen_reader: flags.ScreenReaderOption = False,
    strict: flags.StrictOption = False,
    keep_going: flags.KeepGoingOption = False,
) -> None:
    """Go on with the last unfinished game, a named save or a file."""
    if list_them:
        console.say(*tabulated(_rows()) or ["There is nothing to resume."])
        return
    found = _find(name) if name is not None else _last()
    if not console.is_terminal(sys.stdin):
        play, notice = found.restore() if isinstance(found, Save) else (found, None)
        if notice:
            console.warn(notice)
        raise typer.Exit(play_script(play, piped_lines(), screen_reader, strict, keep_going))

    from sol_solitaire.repl.prompt import run_prompt
    from sol_solitaire.storage.autosave import Recorder

    recorder, notices = (
        Recorder.of_save(found) if isinstance(found, Save) else (Recorder(found), [])
    )
    stored = settings.Stored(notices.append)
    run_prompt(recorder, stored.settings, notices, screen_reader=screen_reader, strict=strict)


def _last() -> Save:
    for save in saves.unfinished(report=console.warn):
        return save
    raise SolError("There is no unfinished game. sol play GAME starts one.")


def _find(name: str) -> Save | Play:
    if save := saves.find_named(name):
        return save
    with files.trying("read", name):
        exists = Path(name).exists()
    if not exists:
        known = (save.name or "" for save in saves.latest(saves.NAMED, report=console.warn))
        advice = did_you_mean(name, known) or " sol resume --list shows the saves."
        raise SolError(f"No save or file is named {quoted(name)}.{advice}")
    text = files.read_text(Path(name))
    return Save.parse(text, name) if is_save(text) else replayed(text, name)


def _rows() -> Iterator[list[str]]:
    named = saves.latest(saves.NAMED, report=console.warn)
    for save in [*named, *saves.unfinished(report=console.warn)]:
        deal = "no seed" if save.seed is None else f"deal {save.seed}"
        yield [save.game, deal, counted(save.move_count, "move"), save.name or "(unfinished)"]
