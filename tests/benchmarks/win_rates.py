"""Measures how often each game is won, or those named, and writes that into its `@game(...)`."""

import ast
import sys
from inspect import getsourcefile
from pathlib import Path

from figures import survey

from sol_solitaire import load_game
from sol_solitaire.tools import game_ids

DEALS, FIRST_SEED, SECONDS = 30, 9001, 0.5


def per_cent_won(id, player):
    """To the nearest ten, since so few deals tell no more. A rare win is not rounded away."""
    won = survey(id, f"--time={SECONDS}", f"--player={player}", deals=DEALS, seed=FIRST_SEED)["won"]
    print(f"{id}, {player}: {won} of {DEALS}", flush=True)
    return round(10 * won / DEALS) * 10 or round(100 * won / DEALS)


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
    for id in sys.argv[1:] or game_ids():
        solver, hints = per_cent_won(id, "solver"), per_cent_won(id, "hint")
        # A deal that hints win can be won, even if the solver's time ran out on it.
        declare(id, {"solver_win_percent": max(solver, hints), "hint_win_percent": hints})
