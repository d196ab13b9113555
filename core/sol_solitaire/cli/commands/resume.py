"""`sol resume`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.model.phrases import counted
from sol_solitaire.play import Play
from sol_solitaire.repl.json import print_json
from sol_solitaire.repl.script import piped_lines, play_script, replayed
from sol_solitaire.storage import files, saves, settings
from sol_solitaire.storage.saves import Save, is_save
from sol_solitaire.storage.search import UNDECIDED, Search, Summary, summaries, unfinished
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.plain import quoted


def command(
    name: Annotated[str | None, typer.Argument(help="A save's name or id, or a file.")] = None,
    list_them: Annotated[bool, typer.Option("--list", help="Show what can be resumed.")] = False,
    screen_reader: flags.ScreenReaderOption = False,
    strict: flags.StrictOption = False,
    keep_going: flags.KeepGoingOption = False,
    plain: flags.PlainOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="With --list: print JSON.")] = False,
) -> None:
    """Go on with the last unfinished game, a named save or a file."""
    if list_them:
        _list(as_json)
        return
    if as_json:
        raise SolError("--json goes with --list. A bot resumes with the line: resume NAME")
    found = _find(name) if name is not None else _last()
    if not console.is_terminal(sys.stdin):
        play, notice = found.restore() if isinstance(found, Save) else (found, None)
        if notice:
            console.warn(notice)
        raise typer.Exit(play_script(play, piped_lines(), screen_reader, strict, keep_going))

    from sol_solitaire.repl.interactive.prompt import run_prompt
    from sol_solitaire.storage.autosave import Recorder

    recorder, notices = (
        Recorder.of_save(found) if isinstance(found, Save) else (Recorder(found), [])
    )
    chosen = settings.Stored(notices.append).settings.with_flags(
        screen_reader=screen_reader, plain=plain
    )
    run_prompt(recorder, chosen, notices, strict=strict)


def _last() -> Save:
    for save in unfinished(report=console.warn):
        return save
    raise SolError("There is no unfinished game. sol play GAME starts one.")


def _find(name: str) -> Save | Play:
    if save := saves.find_named(name):
        return save
    with files.trying("read", name):
        exists = Path(name).exists()
    if not exists:
        if save := saves.find_by_id(name):
            return save
        named = summaries(Search([saves.NAMED], stale=True), report=console.warn)
        known = (each.name or "" for each in named)
        advice = did_you_mean(name, known) or " sol resume --list shows the saves."
        raise SolError(f"No save or file is named {quoted(name)}.{advice}")
    text = files.read_text(Path(name))
    if is_save(text):
        return Save.parse(text, name)
    play = replayed(text, name)
    play.assisted = play.begun  # Its moves may be anyone's, and took no time on the clock.
    return play


def _list(as_json: bool) -> None:
    searches = (
        Search([saves.NAMED], stale=True),
        Search([saves.UNFINISHED], UNDECIDED),
    )
    found = [each for search in searches for each in summaries(search, report=console.warn)]
    if as_json:
        keys = ("id", "name", "game", "options", "seed", "result", "move_count")
        print_json([{key: getattr(each, key) for key in keys} for each in found])
    else:
        console.say(*tabulated(map(_row, found)) or ["There is nothing to resume."])


def _row(save: Summary) -> list[str]:
    deal = "no seed" if save.seed is None else f"deal {save.seed}"
    name = save.name or ("(lost)" if save.at_dead_end else "(unfinished)")
    return [save.game, deal, counted(save.move_count, "move"), name, save.id]
