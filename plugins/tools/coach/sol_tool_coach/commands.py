"""`sol review`, `sol puzzle` and `sol learn`."""

import json
import shutil
import sys
from typing import Annotated

import typer

from sol_solitaire import SolError, counted
from sol_solitaire.tools import (
    GameArgument,
    GameOption,
    JsonOption,
    OptionalGameArgument,
    OptionsOption,
    PlainOption,
    ScreenReaderOption,
    past_plays,
    run_detour,
    say,
    start_play,
    tabulated,
)

_LONGEST = 3600


def _within_reason(seconds: float) -> float:
    if not 0 < seconds <= _LONGEST:
        raise SolError(f"--time is a number of seconds from 0 to {_LONGEST}, not {seconds:g}.")
    return seconds


def review(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[FILE or SAVE]", help="By default, the last game that ended."),
    ] = None,
    list_them: Annotated[bool, typer.Option("--list", help="Show your past games.")] = False,
    game: GameOption = None,
    seconds: Annotated[
        float,
        typer.Option(
            "--time", metavar="SECONDS", callback=_within_reason, help="For --json, or in a pipe."
        ),
    ] = 10,
    as_json: JsonOption = False,
    plain: PlainOption = False,
    screen_reader: ScreenReaderOption = False,
) -> None:
    """Find where a game was lost, and what would have won."""
    from sol_tool_coach.review import report
    from sol_tool_coach.review.study import Study
    from sol_tool_coach.review.walk import Review, past_game

    if list_them:
        _list(as_json)
    elif as_json or not all(each and each.isatty() for each in (sys.stdin, sys.stdout)):
        (study := Study(past_game(name, game))).finish(seconds)
        width = None if screen_reader else shutil.get_terminal_size().columns
        say(*[json.dumps(report.as_json(study))] if as_json else report.in_full(study, width))
    else:
        run_detour(Review(past_game(name, game)), plain=plain, screen_reader=screen_reader)


def _list(as_json: bool) -> None:
    plays = list(past_plays())
    if as_json:
        keys = "game", "seed", "result", "move_count"
        say(json.dumps([{"id": p.save} | {key: getattr(p, key) for key in keys} for p in plays]))
        return
    rows = (
        (
            each.game,
            "no seed" if each.seed is None else f"deal {each.seed}",
            counted(each.move_count, "move"),
            each.result or "unfinished",
            each.save,
        )
        for each in plays
    )
    say(*tabulated(rows) or ["You have not played a game yet."])


def puzzle(
    game: OptionalGameArgument = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**53 - 1, metavar="N", help="A puzzle's number.")
    ] = None,
    options: OptionsOption = None,
    as_json: JsonOption = False,
    plain: PlainOption = False,
    screen_reader: ScreenReaderOption = False,
) -> None:
    """Find the move that keeps the win. With no GAME, sol picks one."""
    from sol_tool_coach.puzzles.setting import next_puzzle
    from sol_tool_coach.puzzles.sitting import Sitting

    if options and not game:
        raise SolError("-o needs a game, as in: sol puzzle klondike -o draw=1")
    chosen = start_play(game, options=options).game if game else None
    if as_json:
        say(json.dumps(next_puzzle(chosen, seed).as_json()))
    else:
        run_detour(Sitting(chosen, seed), plain=plain, screen_reader=screen_reader)


def learn(
    game: GameArgument,
    options: OptionsOption = None,
    as_json: JsonOption = False,
    plain: PlainOption = False,
    screen_reader: ScreenReaderOption = False,
) -> None:
    """Learn a game in two minutes, one kind of move at a time."""
    from sol_tool_coach.lesson import Lesson

    lesson = Lesson(start_play(game, options=options).game)
    if as_json:
        say(json.dumps(lesson.as_json()))
    else:
        run_detour(lesson, plain=plain, screen_reader=screen_reader)
