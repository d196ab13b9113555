"""`sol resume`."""

import sys
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.model.errors import SolError
from sol_solitaire.model.phrases import counted
from sol_solitaire.plugins.registry import find_game, is_made_by
from sol_solitaire.repl.json import print_json
from sol_solitaire.repl.script import piped_lines, play_script, save_or_play
from sol_solitaire.storage import saves, settings
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.search import UNDECIDED, Search, Summary, summaries, unfinished
from sol_solitaire.text.fitting import tabulated


def command(
    name: Annotated[str | None, typer.Argument(help="A save's name or id, or a file.")] = None,
    list_them: Annotated[bool, typer.Option("--list", help="Show what can be resumed.")] = False,
    game: flags.GameOption = None,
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
    advice = " sol resume --list shows the saves."
    found = _last(game) if name is None else save_or_play(name, advice, game)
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


def _last(game: str | None) -> Save:
    wanted = find_game(game) if game else None
    for save in unfinished(report=console.warn):
        if not wanted or (save.game == wanted.id and is_made_by(wanted, save.maker)):
            return save
    raise SolError("There is no unfinished game. sol play GAME starts one.")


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
