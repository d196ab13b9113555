"""Measures how often each game is won, or those named, and writes that into its `@game(...)`."""

import ast
import json
import sys
from inspect import getsourcefile
from pathlib import Path

from figures import survey

from sol_solitaire import load_game
from sol_solitaire.tools import game_ids

DEALS, FIRST_SEED, SECONDS = 50, 9001, 0.5
RESULTS = Path(__file__).parents[2] / "build/win-rates"
"""A run that was cut short goes on from here."""


def results(id, player):
    """Each seed's result."""
    RESULTS.mkdir(parents=True, exist_ok=True)
    out = RESULTS / f"{id}.{player}.jsonl"
    flags = f"--time={SECONDS}", f"--player={player}", f"--out={out}"
    print(id, player, survey(id, *flags, deals=DEALS, seed=FIRST_SEED)["won"], flush=True)
    return {line["seed"]: line["result"] for line in map(json.loads, out.read_text().splitlines())}


def rates_of(by_solver, by_hints):
    """The keywords for `@game`."""
    # A deal that hints win can be won, even if the solver's time ran out on it.
    known = [by_hints[seed] if by_hints[seed] == "won" else by_solver[seed] for seed in by_solver]
    counts = {
        "solver_win_percent": known.count("won"),
        "solver_loss_percent": known.count("lost"),
        "hint_win_percent": [*by_hints.values()].count("won"),
    }
    return {name: 100 * count // DEALS for name, count in counts.items()} | {
        "deals_surveyed": DEALS
    }


def declare(id, rates):
    """Give these keywords to the decorator whose first argument is the game's id."""
    path = Path(getsourcefile(load_game(id).type.function))
    source = path.read_text(encoding="utf-8")
    (call,) = (
        decorator
        for node in ast.parse(source).body
        for decorator in getattr(node, "decorator_list", ())
        if isinstance(decorator, ast.Call)
        and decorator.args
        and ast.unparse(decorator.args[0]) == repr(id)
    )
    kept = [ast.get_source_segment(source, each) for each in call.keywords if each.arg not in rates]
    given = [f'"{id}"', *kept, *(f"{name}={value}" for name, value in rates.items())]
    declared = f"{ast.unparse(call.func)}({', '.join(given)})"
    path.write_text(source.replace(ast.get_source_segment(source, call), declared), "utf-8")


if __name__ == "__main__":
    # Nothing is written until all are measured, since a change to a module outdates its results.
    ids = sys.argv[1:] or game_ids()
    measured = {id: rates_of(results(id, "solver"), results(id, "hint")) for id in ids}
    for id, rates in measured.items():
        declare(id, rates)
