"""A heuristic's weights, and what they are applied to, as tables."""

from functools import lru_cache

from sol_solitaire import Build
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.evaluation.heuristic import costs_of, roomy_piles, staging_of
from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.kernel.codes import PILES, SERIES, SIDES, padded
from sol_tool_solver.kernel.encoding import by_card, by_pile, cards_mask, piles_mask, relation_of


class GameTables:
    """The tables that are the same for any weights."""

    def __init__(self, analysis: Analysis) -> None:
        places, children = analysis.places, analysis.facts.children

        def sooner(own_suit: bool) -> list[int]:
            return by_card(
                lambda card: cards_mask(
                    other
                    for other, place in places.items()
                    if place < places.get(card, 0) and (other.suit is card.suit or not own_suit)
                )
            )

        self.sooner, self.sooner_in_suit = sooner(False), sooner(True)
        self.parents = by_card(lambda card: cards_mask(p for p in children if card in children[p]))
        self.urgency = by_card(lambda card: analysis.urgency.get(card, 0))
        rows: dict[Build | None, int] = {}

        def row_of(build: Build | None) -> int:
            return rows.setdefault(build, len(rows)) * SIDES

        self.fits = by_pile(analysis.piles, lambda pile: row_of(analysis.facts[pile].build))
        self.runs = by_pile(analysis.piles, lambda pile: row_of(analysis.runs[pile]))
        self.relations = padded([m for row in rows for m in relation_of(row)], 2 * PILES * SIDES)
        staging = staging_of(analysis)
        self.stage_piles, self.per_redeal = piles_mask(staging.piles), staging.per_redeal
        self.stage_by_progress = staging.by_progress
        self.roomy = piles_mask(roomy_piles(analysis))
        dealing = analysis.facts.dealing
        self.has_waste = len(dealing.onto) == 1 and bool(analysis.facts.foundations)
        self.stock = dealing.stock.index if dealing.stock else 0
        self.waste, self.turn = dealing.onto[0].index if dealing.onto else 0, max(dealing.turn, 1)
        self.pack_size = len(analysis.game.rules.pack)
        self.follows_progress = analysis.follows_progress


class WeightTables:
    """The tables for one set of weights."""

    def __init__(self, analysis: Analysis, weights: Weights) -> None:
        self.weights = weights
        costs = [costs_of(analysis, weights, pile) for pile in analysis.piles]
        self.card, self.filled, self.tall, self.level, self.order, self.builds = (
            padded(list(map(int, each)), PILES) for each in zip(*costs, strict=True)
        )
        series = analysis.series if weights.series_deadlock else {}
        homes = list(series)[:SERIES]
        self.series_count = len(homes)
        self.series_homes = padded([pile.index for pile in homes], SERIES)
        places = (by_card(lambda card, pile=pile: series[pile].get(card, -1)) for pile in homes)  # type: ignore[misc]
        self.series_places = padded([place for row in places for place in row], SERIES * SIDES)


game_tables_of = lru_cache(maxsize=32)(GameTables)
weight_tables_of = lru_cache(maxsize=256)(WeightTables)
