"""What a survey is asked: each combination of options and players, on one range of seeds."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from itertools import product
from math import inf, prod
from os import PathLike
from pathlib import Path
from typing import Any

from sol_solitaire import Game, GameType, SolError, load_game
from sol_solitaire.tools import find_game
from sol_tool_solver.analysis import opening_analysis
from sol_tool_solver.evaluation.records import strategy_of
from sol_tool_solver.limits import USUAL_MOVE_SECONDS, USUAL_SECONDS
from sol_tool_solver.survey.bots import Bot
from sol_tool_solver.survey.players import PLAYERS
from sol_tool_solver.survey.running import run_survey
from sol_tool_solver.survey.summary import Summary
from sol_tool_solver.survey.task import Limits, Task

Player = str | Bot | Callable[..., object]
_MOST_COMBINATIONS = 256
_OWN_PLAYERS = (*PLAYERS, "solver")


def option_lists(typed: Sequence[str]) -> list[list[str]]:
    """Each combination that some `-o` flags stand for, as the flags of a single game."""
    choices: dict[str, list[str]] = {}
    name = None
    for word in re.sub(r"\s*=\s*", "=", " ".join(typed)).replace(",", " ").split():
        if "=" in word or name is None:
            choices.setdefault(name := word.partition("=")[0], []).append(word)
        else:
            choices[name].append(f"{name}={word}")
    return list(map(list, _combinations(list(choices.values()))))


def planned(
    games: Iterable[Game], players: Iterable[Player], seeds: range, limits: Limits
) -> list[Summary]:
    """An empty summary for each combination, by options and within those by player."""
    distinct = {tuple(game.options.values()): game for game in games}.values()
    chosen, summaries = _players(players), []
    _check_count([distinct, chosen])
    for game in distinct:
        game.deal(seeds[0])
        game.deal(seeds[-1])  # A range that runs past the game's seeds is refused here.
        strategy = strategy_of(opening_analysis(game), as_shipped=limits.states is not None)
        summaries += [Summary(Task(game, player, limits, strategy), seeds) for player in chosen]
    return summaries


def survey(
    game: str | PathLike[str] | GameType | Game,
    options: Mapping[str, object] | None,
    players: str | Iterable[Player],
    deals: int,
    seed: int,
    seconds: float | None,
    states: int | None,
    move_seconds: float | None,
    out: str | PathLike[str] | None,
    jobs: int | None,
    scheduler: str | None,
) -> list[dict[str, Any]]:
    """The work of `sol_solitaire.tools.survey`."""
    bounds = dict(deals=deals, seconds=seconds, states=states, move_seconds=move_seconds, jobs=jobs)
    for name, value in bounds.items():
        if value is not None and not 0 < value < inf:
            raise SolError(f"{name} is a number above 0, not {value}.")
    if isinstance(game, str) and find_game(game).presets:
        game = load_game(game)  # The name may stand for some options.
    kind = game.type if isinstance(game, Game) else game
    kind = kind if isinstance(kind, GameType) else find_game(kind)
    given = {**(game.options if isinstance(game, Game) else {}), **(options or {})}
    values = [
        list(each) if isinstance(each, Iterable) and not isinstance(each, str) else [each]
        for each in given.values()
    ]
    games = (kind(**dict(zip(given, each, strict=True))) for each in _combinations(values))
    limits = Limits(
        seconds or (inf if states else USUAL_SECONDS),
        states=states,
        move_seconds=move_seconds or USUAL_MOVE_SECONDS,
    )
    everyone = [players] if isinstance(players, str) or callable(players) else players
    summaries = planned(games, everyone, range(seed, seed + deals), limits)
    run_survey(summaries, Path(out) if out else None, jobs, scheduler)
    return [
        each.as_json() | {"rows": [each.task.line(n, each.outcomes[n]) for n in each.seeds]}
        for each in summaries
    ]


def _combinations(choices: Sequence[Any]) -> Iterable[tuple[Any, ...]]:
    _check_count(choices)
    return product(*choices)


def _check_count(choices: Iterable[Sized]) -> None:
    if not 0 < (count := prod(map(len, choices))) <= _MOST_COMBINATIONS:
        raise SolError(f"A survey has from 1 to {_MOST_COMBINATIONS} combinations, not {count}.")


def _players(given: Iterable[Player]) -> list[str | Bot]:
    found: dict[str, str | Bot] = {}
    for each in given:
        if isinstance(each, str):
            names = filter(None, map(str.strip, each.split(",")))
            found |= {name: _named(name) for name in names if name not in found}
        elif isinstance(each, Bot):
            found[each.name] = each
        else:
            name = getattr(each, "__name__", type(each).__name__)
            name += f" {len(found) + 1}" * (name in (*found, *_OWN_PLAYERS))
            found[name] = Bot.of_function(each, name)
    return list(found.values())


def _named(name: str) -> str | Bot:
    if ":" in name:
        return Bot.of_name(name)
    if name not in _OWN_PLAYERS:
        known = ", ".join(_OWN_PLAYERS)
        raise SolError(f'A player is {known} or your MODULE:FUNCTION, not "{name}".')
    return name
