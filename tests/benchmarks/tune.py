"""Tunes one shape's weights by CMA-ES, and writes them into the solver's weights.toml.

    python tests/benchmarks/tune.py PURPOSE SECONDS STATES DEALS GAME[:OPTION=VALUE]...

It starts from the weights that are there. Every generation gets fresh deals, from seed 100,001 on,
so figures are reported on lower seeds. The purpose `solving` lowers the logarithm of the work that
a win takes, and `sprint` lowers the mean work of one short try. `planning` raises the wins of a
player who always takes the best plan.
"""

import math
import sys
import time
import tomllib
from itertools import count

import cma
import tomli_w

from sol_solitaire import load_game
from sol_tool_solver.analysis import Role, analysis_of
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.evaluation.weights import FILE, Weights, shape_of, style_of
from sol_tool_solver.kernel.codes import MOST_PLANS, SEARCHING, WON
from sol_tool_solver.kernel.joined import play_fairly

FIRST_SEED, POPULATION, OFFSET, STATES_AN_EXPANSION = 100_001, 16, 5, 8


def idle_weights(games, purpose, weights):
    """The weights that can make no difference in these games."""
    analyses = [analysis_of(game, game.deal(1)) for game in games]
    roles = {role for analysis in analyses for role in analysis.roles.values()}
    shape = shape_of(analyses[0])
    hidden = any(
        not c.face_up for g in games for p in g.piles.select("t") for c in g.deal(1)[p.name]
    )
    needs = {
        "in_cell": Role.CELL in roles,
        "in_reserve reserve_order": Role.RESERVE in roles,
        "in_waste waste_order": Role.WASTE in roles,
        "in_stock": Role.STOCK in roles,
        "covering": any(analysis.piles_covered for analysis in analyses),
        "step": analyses[0].follows_progress,
        "uneven": analyses[0].facts.foundations,
        "buries_next": not analyses[0].gathers_runs,
        "unrelated_tops": weights.unrelated_tops,
        "stranded": weights.stranded,
        " ".join(name for name in Weights._fields if "series" in name): weights.series_deadlock,
        "face_down deep hiding over_face_down": hidden,
        "unbuilt broken_run blocks_unbuilt": any(each.facts.building for each in analyses),
        "deal deal_haste haste": purpose == "planning",
        "last_pass": purpose == "planning" and any(game.rules.redeals for game in games),
        "turns noise": purpose == "solving",
    }
    idle = {name for names, needed in needs.items() if not needed for name in names.split()}
    searching = {"unrelated_tops", "step", "crowding", "repeats", "noise", "turns"}
    return idle | (set(Weights._fields) - searching if shape == "line" else set())


def main(purpose, seconds, states, deals, *names):
    games = [
        load_game(id, **dict(each.split("=") for each in options))
        for id, *options in (name.split(":") for name in names)
    ]
    first = analysis_of(games[0], games[0].deal(1))
    start, states, engines = (
        getattr(style := style_of(first), purpose) or style.solving,
        int(states),
        {},
    )
    idle = idle_weights(games, purpose, start)
    free = [name for name in Weights._fields if name not in idle]

    def weights_at(point):
        values = (max(round(math.exp(x) - OFFSET), 0) for x in point)
        found = start._replace(**dict(zip(free, values, strict=True)))
        return found._replace(turns=min(found.turns, 8))

    def deal(seed):
        game = games[seed % len(games)]
        position = game.deal(seed)
        if (analysis := analysis_of(game, position)) not in engines:
            is_sprint = purpose == "sprint"
            engines[analysis] = engine_for(game, position, 256 * MEGABYTE, streamlined=is_sprint)
        return engines[analysis], position, game

    def loss(engine, position, game):
        search = engine.search
        if purpose == "planning":
            engine.start(position, game.unseen(position))
            play_fairly(search, states, MOST_PLANS)
        else:
            engine.start(position)
            engine.run(states)
            search.line_to(search.best)
        left = 0 if search.status == WON else search.evaluator.distance() / len(game.rules.pack)
        if purpose == "planning":
            return (search.status != WON) + left / 2
        work = engine.states + STATES_AN_EXPANSION * search.expansions
        if purpose == "sprint":
            return work / 1000 * (1 if search.status == WON else 1.5)
        return math.log(work) + (1 + 2 * left) * (search.status == SEARCHING)

    origin = [math.log(getattr(start, name) + OFFSET) for name in free]
    most = [math.log(max(600, 2 * getattr(start, name))) for name in free]
    bounds = [math.log(OFFSET - 2), most]
    settings = {"popsize": POPULATION, "verbose": -9, "seed": 1, "bounds": bounds}
    strategy = cma.CMAEvolutionStrategy(origin, 0.45, settings | {"CMA_diagonal": True})
    seeds, deadline, means = count(FIRST_SEED), time.monotonic() + float(seconds), []
    while time.monotonic() < deadline:
        batch, points, losses = [deal(next(seeds)) for _ in range(int(deals))], strategy.ask(), []
        for point in points:
            for engine in {engine for engine, _, _ in batch}:
                engine.weigh(weights_at(point))
            losses.append(sum(loss(*each) for each in batch) / len(batch))
        strategy.tell(points, losses)
        means.append(sum(losses) / len(losses))
    part = max(1, len(means) // 5)
    trend = [
        f"{sum(means[n : n + part]) / part:.2f}" for n in range(0, len(means) - part + 1, part)
    ]
    print(f"{shape_of(first)}, {purpose}: {len(means)} generations, loss {' '.join(trend)}")
    tuned, tables = weights_at(strategy.result.xfavorite), tomllib.loads(FILE.read_text())
    changed = {n: value for n, value in tuned._asdict().items() if value != getattr(Weights(), n)}
    tables.setdefault(shape_of(first), {})[purpose] = changed
    FILE.write_text(tomli_w.dumps(dict(sorted(tables.items()))))


if __name__ == "__main__":
    main(*sys.argv[1:])
