"""`sol solve`, `sol survey` and `sol train`."""

import json
import time
from math import inf
from pathlib import Path
from typing import Annotated

import typer

from sol_solitaire import SolError, counted
from sol_solitaire.tools import (
    DailyOption,
    FormatOption,
    GameArgument,
    JsonOption,
    OptionalGameArgument,
    OptionsOption,
    PositionOption,
    SeedOption,
    find_format,
    move_file,
    say,
    start_play,
    warn,
)
from sol_solitaire.tools import solve as ask_solvers
from sol_tool_solver.limits import (
    MOST_KERNEL_MEMORY,
    USUAL_MEMORY,
    USUAL_MOVE_SECONDS,
    USUAL_SECONDS,
    memory_limit,
)

_LEAST_EFFORT, _MOST_EFFORT = 0.001, 1000
_FAULTED, _INTERRUPTED = 1, 130


def _positive(flag: typer.CallbackParam, seconds: float) -> float:
    if not 0 < seconds < inf:
        raise SolError(f"{flag.opts[0]} is a number of seconds above 0, not {seconds:g}.")
    return seconds


def _within_reason(effort: float) -> float:
    if not _LEAST_EFFORT <= effort <= _MOST_EFFORT:
        raise SolError(f"--effort is from {_LEAST_EFFORT} to {_MOST_EFFORT}, not {effort:g}.")
    return effort


def _noting_the_cap(memory: int) -> int:
    if memory > MOST_KERNEL_MEMORY:
        typer.echo(
            f"The kernel can use at most {MOST_KERNEL_MEMORY} MB for a deal."
            f" Only the general search can use all of --memory {memory}.",
            err=True,
        )
    return memory


TimeOption = Annotated[
    float, typer.Option("--time", metavar="SECONDS", callback=_positive, help="For one deal.")
]
MemoryOption = Annotated[
    int, typer.Option(metavar="MB", min=1, callback=_noting_the_cap, help="For one deal's search.")
]
StatesOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Positions for one deal, in place of the usual time."),
]
JobsOption = Annotated[int | None, typer.Option(min=1, help="By default, one a core.")]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run the deals on a Dask cluster.")
]


def _is_given(context: typer.Context, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return bool(source and source.name != "DEFAULT")


def _time_limit(context: typer.Context, seconds: float, states: int | None) -> float:
    """With --states there is no clock, unless --time is given too."""
    return inf if states and not _is_given(context, "seconds") else seconds


def solve(
    context: typer.Context,
    game: OptionalGameArgument = None,
    seed: SeedOption = None,
    daily: DailyOption = False,
    options: OptionsOption = None,
    position: PositionOption = None,
    seconds: TimeOption = USUAL_SECONDS,
    states: StatesOption = None,
    memory: MemoryOption = USUAL_MEMORY,
    format: FormatOption = None,
    as_json: JsonOption = False,
    output_format: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For the moves, if not --format's. sol is sol's own."),
    ] = None,
) -> None:
    """Find out whether a deal can be won, with all cards known.

    GAME may be left out if the --position file names it.
    """
    from sol_tool_solver.dispatch import warm_up
    from sol_tool_solver.verdicts import verdict_in_words

    if game is None and not position:
        raise SolError(
            "Missing argument 'GAME'. Name one, or give --position. See sol solve --help."
        )
    play = start_play(
        game, seed=seed, daily=daily, options=options, position=position, format=format
    )
    written_as = None if output_format == "sol" else output_format or format
    writer = find_format(written_as) if written_as else None
    memory_limit.set(memory)
    warm_up()
    began = time.monotonic()
    solution = ask_solvers(
        play.game, play.opening, _time_limit(context, seconds, states), states=states
    )
    spent = time.monotonic() - began
    if as_json:
        found = {"verdict": solution.verdict, "moves": list(map(str, solution.moves))}
        effort = {"states": solution.states, "seconds": round(spent, 4), "engine": solution.engine}
        effort["engine_note"] = solution.engine_note or None
        say(
            json.dumps(
                found
                | effort
                | {"game": play.game.id, "options": play.game.options, "seed": play.seed}
            )
        )
        return
    deal = f", deal {play.seed}" if play.from_seed else ""
    said = f"{play.game.title}{deal}: {verdict_in_words(play.game, play.opening, solution, spent)}"
    if solution.verdict == "unknown" and states and solution.states >= states:
        said = f"{play.game.title}{deal}: Could not tell in {counted(states, 'position')}."
    if solution.verdict != "winnable":
        say(said)
        return
    if writer:
        try:
            say(*writer.write_moves(play.game, map(play.move, solution.moves)).splitlines())
        except SolError as error:
            warn(f"{error} The moves are in sol's notation.")
        else:
            return
    moves = move_file(play.game, play.opening, solution.moves, play.seed)
    say(f"# {said}", *moves.splitlines(), "expect won")


def survey(
    context: typer.Context,
    game: GameArgument,
    deals: Annotated[int, typer.Option(min=1, help="How many deals.")] = 100,
    seed: Annotated[str, typer.Option(metavar="N|NAME", help="The first deal.")] = "1",
    options: Annotated[
        list[str] | None,
        typer.Option(
            "-o", "--option", metavar="NAME=VALUE", help="An option. cells=1,2,3 tries each value."
        ),
    ] = None,
    seconds: TimeOption = USUAL_SECONDS,
    states: StatesOption = None,
    memory: MemoryOption = USUAL_MEMORY,
    jobs: JobsOption = None,
    players: Annotated[
        list[str],
        typer.Option(
            "--player",
            metavar="NAMES",
            help="Any of random, casual, hint, solver and your MODULE:FUNCTION, with commas.",
        ),
    ] = ("solver",),  # type: ignore[assignment]
    commands: Annotated[
        list[str] | None,
        typer.Option(
            "--player-command",
            metavar="COMMAND",
            help="A program that reads JSON and prints moves.",
        ),
    ] = None,
    move_seconds: Annotated[
        float,
        typer.Option(
            "--move-time",
            metavar="SECONDS",
            callback=_positive,
            help="For a move of your player's.",
        ),
    ] = USUAL_MOVE_SECONDS,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Each result, as JSON lines or as .csv. It resumes.",
            allow_dash=True,
        ),
    ] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure how often a game is won, with each of some options and players."""
    from sol_tool_solver.survey.bots import Bot
    from sol_tool_solver.survey.report import in_words
    from sol_tool_solver.survey.running import run_survey
    from sol_tool_solver.survey.sweep import option_lists, planned
    from sol_tool_solver.survey.task import Limits

    plays = [start_play(game, seed=seed, options=each) for each in option_lists(options or ())]
    assert plays[0].seed is not None
    named = players if not commands or _is_given(context, "players") else []
    summaries = planned(
        (play.game for play in plays),
        [*named, *map(Bot.of_command, commands or ())],
        range(plays[0].seed, plays[0].seed + deals),
        Limits(_time_limit(context, seconds, states), memory, states, move_seconds),
    )
    try:
        run_survey(summaries, out, jobs, scheduler)
        status = _FAULTED * any(each.faults for each in summaries)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    if as_json:
        say(*(json.dumps(each.as_json()) for each in summaries))
    elif str(out) == "-":  # Standard output is for the results alone.
        warn("\n".join(in_words(summaries)))
    else:
        say(*in_words(summaries))
    raise typer.Exit(status)


def train(
    game: GameArgument,
    options: OptionsOption = None,
    effort: Annotated[
        float,
        typer.Option(metavar="TIMES", callback=_within_reason, help="1 takes about a minute."),
    ] = 1,
    ship: Annotated[
        bool, typer.Option("--ship", help="Keep it beside the game's module, to publish with it.")
    ] = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Have a game learn by playing itself, for better hints and a quicker solver."""
    from sol_tool_solver.training.running import train_and_keep

    say(*train_and_keep(start_play(game, options=options).game, effort, ship, jobs, scheduler))
