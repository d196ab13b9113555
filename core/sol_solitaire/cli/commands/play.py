"""`sol play`."""

import sys
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.cli.start import from_flags
from sol_solitaire.model.errors import SolError
from sol_solitaire.play import Play
from sol_solitaire.plugins.advice import winnable_play
from sol_solitaire.plugins.extensions import find_format
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.session import Session
from sol_solitaire.request import PlayRequest
from sol_solitaire.rules.game import Difficulty, Game
from sol_solitaire.storage import files, settings
from sol_solitaire.text.decoding import decode_stream
from sol_solitaire.text.header import read_header
from sol_solitaire.text.lines import split_lines


def command(
    game: flags.OptionalGameArgument = None,
    seed: flags.SeedOption = None,
    daily: flags.DailyOption = False,
    day: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The daily deal of an earlier day.")
    ] = None,
    options: flags.OptionsOption = None,
    new: Annotated[
        bool, typer.Option("--new", help="Leave the unfinished deal, and deal.")
    ] = False,
    winnable: Annotated[
        bool, typer.Option("--winnable", help="A deal proved winnable. Add easy, medium or hard.")
    ] = False,
    position: flags.PositionOption = None,
    format: flags.FormatOption = None,
    screen_reader: flags.ScreenReaderOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="For bots: JSON for each line.")] = False,
    strict: flags.StrictOption = False,
    keep_going: flags.KeepGoingOption = False,
    plain: flags.PlainOption = False,
    difficulty: Annotated[
        Difficulty | None, typer.Argument(case_sensitive=False, hidden=True, metavar="[LEVEL]")
    ] = None,
) -> None:
    """Play a game. With no seed or position, pick up its unfinished deal.

    With --daily or --day, leave GAME out for the game of that day.
    """
    when = daily if day is None else day
    if game is None and when is False:
        raise SolError("Missing argument 'GAME'. Name one, or add --daily. See sol play --help.")
    if winnable and (seed is not None or when or position):
        raise SolError("--winnable chooses the deal, so it cannot go with a seed or a position.")
    if difficulty and not winnable:
        raise SolError(
            f"{difficulty} goes with --winnable. Try: sol play {game} --winnable {difficulty}"
        )
    other = find_format(format) if format else None
    start = from_flags(
        game, seed=seed, daily=when, options=options, position=position, format=other
    )

    def deal(start: PlayRequest, game: Game) -> Play:
        return start.play(game) or (
            winnable_play(game, difficulty=difficulty) if winnable else start.play_or_deal(game)
        )

    if as_json:
        from sol_solitaire.repl.json import JsonLoop
        from sol_solitaire.repl.script import STDIN

        session = Session(deal(start, start.game()), strict=strict)
        typed = split_lines(decode_stream(files.standard_input()), STDIN, ascii_ends=True)
        JsonLoop(session, start, STDIN).run(typed)
    elif not console.is_terminal(sys.stdin):
        from sol_solitaire.repl.script import STDIN, piped_lines, play_script

        start.game()  # A wrong call is reported before any input is waited for.
        header, rest = read_header(piped_lines(), STDIN)
        start = start.with_header(header)
        play = deal(start, start.game())
        raise typer.Exit(play_script(play, rest, screen_reader, strict, keep_going))
    else:
        from sol_solitaire.repl.interactive.prompt import run_prompt

        notices: list[str] = []
        stored = settings.Stored(notices.append)
        fresh = bool(new or winnable or position or seed is not None)
        recorder = Choice(start, fresh, winnable, difficulty, usual=game is None).open(
            stored, notices
        )
        chosen = stored.settings.with_flags(
            screen_reader=screen_reader, plain=plain, winnable=winnable
        )
        run_prompt(recorder, chosen, notices, strict=strict)
