"""`sol solve`, `sol survey` and `sol train`."""

import json
import time
from pathlib import Path
from typing import Annotated, Literal

import typer

from sol_solitaire import SolError
from sol_solitaire.tools import (
    DailyOption,
    FormatOption,
    GameArgument,
    JsonOption,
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
from sol_tool_solver.limits import MOST_KERNEL_MEMORY, USUAL_MEMORY, USUAL_SECONDS, memory_limit

_LEAST_EFFORT, _MOST_EFFORT = 0.001, 1000


def _positive(seconds: float) -> float:
    if not 0 < seconds < float("inf"):
        raise SolError(f"--time is a number of seconds above 0, not {seconds:g}.")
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
JobsOption = Annotated[int | None, typer.Option(min=1, help="By default, one a core.")]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run the deals on a Dask cluster.")
]


def solve(
    game: GameArgument,
    seed: SeedOption = None,
    daily: DailyOption = False,
    options: OptionsOption = None,
    position: PositionOption = None,
    seconds: TimeOption = USUAL_SECONDS,
    memory: MemoryOption = USUAL_MEMORY,
    format: FormatOption = None,
    as_json: JsonOption = False,
    output_format: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For the moves, if not --format's. sol is sol's own."),
    ] = None,
) -> None:
    """Find out whether a deal can be won, with all cards known."""
    from sol_tool_solver.dispatch import warm_up
    from sol_tool_solver.verdicts import verdict_in_words

    play = start_play(
        game, seed=seed, daily=daily, options=options, position=position, format=format
    )
    written_as = None if output_format == "sol" else output_format or format
    writer = find_format(written_as) if written_as else None
    memory_limit.set(memory)
    warm_up()
    began = time.monotonic()
    solution = ask_solvers(play.game, play.opening, seconds)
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
    game: GameArgument,
    deals: Annotated[int, typer.Option(min=1, help="How many deals.")] = 100,
    seed: Annotated[str, typer.Option(metavar="N|NAME", help="The first deal.")] = "1",
    options: OptionsOption = None,
    seconds: TimeOption = USUAL_SECONDS,
    memory: MemoryOption = USUAL_MEMORY,
    jobs: JobsOption = None,
    player: Annotated[
        Literal["solver", "hint", "casual"],
        typer.Option(help="All cards known; or fair play, by hints or by looking one move ahead."),
    ] = "solver",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Each result, as JSON lines. It resumes.", allow_dash=True
        ),
    ] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure how often a game can be won."""
    from sol_tool_solver.analysis import opening_analysis
    from sol_tool_solver.evaluation.records import strategy_of
    from sol_tool_solver.survey import Task, run_survey

    play = start_play(game, seed=seed, options=options)
    assert play.seed is not None
    seeds = range(play.seed, play.seed + deals)
    play.game.deal(seeds[-1])  # A range that runs past the game's last seed is refused here.
    task = Task(play.game, player, seconds, memory, strategy_of(opening_analysis(play.game)))
    summary = run_survey(task, seeds, out, jobs, scheduler)
    if as_json:
        say(json.dumps(summary.as_json()))
    elif str(out) == "-":  # Standard output is for the results alone.
        warn("\n".join(summary.in_words()))
    else:
        say(*summary.in_words())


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
