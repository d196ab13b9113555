"""Measures how often each game is won, or those named, and writes that beside its module."""

import json
import sys
from pathlib import Path

from figures import survey

from sol_solitaire import load_game
from support import GAME_FOLDERS, GAME_IDS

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
    """The figures, under the names that `@game` has for them."""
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


def record(id, rates):
    """Put them in the file beside the game's module or package, a game to a line."""
    package = load_game(id).type.function.__module__.partition(".")[0]
    path = GAME_FOLDERS[id] / f"{package}.chances.json"
    games = (json.loads(path.read_bytes()) if path.exists() else {}) | {id: rates}
    lines = ",\n".join(f"{json.dumps(id)}: {json.dumps(games[id])}" for id in sorted(games))
    path.write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    for id in sys.argv[1:] or GAME_IDS:
        record(id, rates_of(results(id, "solver"), results(id, "hint")))
