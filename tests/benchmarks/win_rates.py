"""Measures how often each game is won, or those named, and writes that beside its module.

An argument such as --scheduler=ADDRESS is passed on to each survey.
"""

import json
import sys
from pathlib import Path

from figures import survey

from sol_solitaire import load_game
from support import GAME_IDS

FIRST_SEED, SECONDS = 9001, 1
VARIANT_DEALS, DEALS, MORE_DEALS = 30, 60, 400
"""The largest number is for the popular games, and those that sol was first made for."""
FIRST_GAMES = """accordion aces-up alhambra amazons auld-lang-syne australian-patience bakers-dozen
    baroness beleaguered-castle betsy-ross bisley blockade blondes-and-brunettes bristol busy-aces
    calculation canfield capricieuse deuces scorpion storehouse will-o-the-wisp""".split()  # noqa: SIM905
RESULTS = Path(__file__).parents[2] / "build/win-rates"
"""A run that was cut short goes on from here."""


def results(id, player, deals, flags):
    """Each seed's result."""
    RESULTS.mkdir(parents=True, exist_ok=True)
    out = RESULTS / f"{id}.{player}.jsonl"
    flags = f"--time={SECONDS}", f"--player={player}", f"--out={out}", *flags
    print(id, player, survey(id, *flags, deals=deals, seed=FIRST_SEED)["won"], flush=True)
    lines = {line["seed"]: line for line in map(json.loads, out.read_text().splitlines())}
    return [lines[seed]["result"] for seed in range(FIRST_SEED, FIRST_SEED + deals)]


def deals_for(game):
    """How many deals to play. A game that has been given more keeps them."""
    if game.id in FIRST_GAMES or "popular" in game.tags:
        return MORE_DEALS
    return max(game.deals_surveyed or 0, VARIANT_DEALS if game.variant_of else DEALS)


def counts_for(id, flags):
    """A game's counts, under the names that its file has for them."""
    deals = deals_for(load_game(id).type)
    solver, hints, casual = (
        results(id, each, deals, flags) for each in ("solver", "hint", "casual")
    )
    # A deal that a player wins can be won, even if the solver's time ran out on it.
    each_deal = list(zip(solver, hints, casual, strict=True))
    assert not any(by[0] == "lost" and "won" in by for by in each_deal), "A proof is wrong."
    return {
        "deals": deals,
        "solver_won": sum("won" in by for by in each_deal),
        "solver_lost": solver.count("lost"),
        "hints_won": hints.count("won"),
        "casual_won": casual.count("won"),
    }


def record(id, counts):
    """Put them in the file beside the game's module or package, a game to a line."""
    path = load_game(id).type.data_path("chances.json")
    games = (json.loads(path.read_bytes()) if path.exists() else {}) | {id: counts}
    lines = ",\n".join(f"{json.dumps(id)}: {json.dumps(games[id])}" for id in sorted(games))
    path.write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    flags = [word for word in sys.argv[1:] if word.startswith("--")]
    for id in [word for word in sys.argv[1:] if word not in flags] or GAME_IDS:
        record(id, counts_for(id, flags))
