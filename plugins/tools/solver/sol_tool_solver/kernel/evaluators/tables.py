"""A heuristic's weights, and what they are applied to, as tables."""

from collections.abc import Callable
from functools import lru_cache

from sol_solitaire import Build, Card, Pile
from sol_tool_solver.analysis import Analysis, Role, first_deal
from sol_tool_solver.evaluation.heuristic import costs_of, roomy_piles, staging_of
from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.kernel.codes import MASKS, NONE, PILES, SERIES, SIDES, filled, padded
from sol_tool_solver.kernel.encoding import (
    CARDS,
    by_card,
    by_pile,
    cards_mask,
    piles_mask,
    relation_of,
)
from sol_tool_solver.kernel.evaluators import features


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
        self.relations = padded([m for row in rows for m in relation_of(row)], MASKS)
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


class FeatureTables:
    """How a game's piles and cards come to the features of a learned table, and the prior."""

    def __init__(self, analysis: Analysis) -> None:
        facts, roles, cards = analysis.facts, analysis.roles, CARDS
        places = {(card.rank, place) for card, place in analysis.places.items()}
        is_in_order = (
            len(places) == len({rank for rank, _ in places}) == len({p for _, p in places})
        )
        ranks = {c: round(analysis.places.get(c, 0)) if is_in_order else c.rank - 1 for c in cards}
        ranks = {card: max(0, min(rank, features.RANKS - 1)) for card, rank in ranks.items()}
        self.ranks = by_card(ranks.__getitem__)

        def those(is_related: Callable[[Card, Card], bool]) -> list[int]:
            return by_card(lambda card: cards_mask(c for c in cards if is_related(card, c)))

        self.suit_mates = those(lambda card, other: other.suit is card.suit)
        self.colour_mates = those(lambda card, other: other.red == card.red)
        self.lower = those(lambda card, other: ranks[other] < ranks[card])
        self.parents_in_suit = those(
            lambda c, other: other.suit is c.suit and ranks[other] == ranks[c] + 1
        )
        self.gathers_runs = analysis.gathers_runs
        builds_up = [pile for pile in facts.foundations if facts[pile].takes_cards]
        self.foundations = piles_mask(builds_up)
        cycle = facts.dealing.onto if analysis.proofs.stock_is_a_cycle else ()
        stocks = [*analysis.piles_in_role(Role.STOCK), *cycle]
        self.stocks, self.cells = piles_mask(stocks), piles_mask(analysis.piles_in_role(Role.CELL))

        def zone_of(pile: Pile) -> int:
            is_idle = pile not in analysis.to_empty and not facts[pile].lifts
            if pile in stocks or is_idle or roles[pile].name.lower() not in features.zones:
                return NONE
            return features.zones.index(roles[pile].name.lower()) * features.ZONE

        def place_of(pile: Pile) -> int:
            is_plain = facts[pile].build and facts[pile].lifts and facts[pile].capacity != 1
            is_counted = pile in stocks or pile in builds_up or facts[pile].acts_as_space
            return NONE if is_plain or is_counted else analysis.proofs.classes[pile.index]

        self.zones = by_pile(analysis.piles, zone_of)
        self.places = by_pile(analysis.piles, place_of)
        self.priors = _priors(analysis)
        self.first_weights = [-cost for cost in self.priors]
        self.first_weights[features.BIAS] = self._cost_of_opening(analysis) - 2 * features.LOGIT

    def _cost_of_opening(self, analysis: Analysis) -> int:
        """About what the prior charges for a deal, taking no card to be in a run."""
        game, priors, f = analysis.game, self.priors, features
        opening = first_deal(game)
        cost = priors[
            f.PROGRESS + max(0, min(len(game.rules.pack) - game.progress(opening), f.LONGEST))
        ]
        for zone, (index, cards) in zip(self.zones, enumerate(opening.cards), strict=False):
            if self.stocks >> index & 1:
                cost += priors[f.STOCK_SIZE + min(len(cards), f.LONGEST)]
            for card in cards if zone != NONE else ():
                cost += priors[zone + (f.LINK_AND_KIN + 8 if card.face_up else f.HIDDEN_CARD)]
        return cost


def _priors(analysis: Analysis) -> list[int]:
    """A first guess at each feature's cost, which counts the cards that are out of place."""
    f, priors = features, filled(features.FEATURES)
    unit = 6 * f.LOGIT / len(analysis.game.rules.pack)

    def charge(first: int, size: int, units: float) -> None:
        for feature in range(first, first + size):
            priors[feature] += round(unit * units)

    if analysis.follows_progress:
        for distance in range(f.LONGEST + 1):
            charge(f.PROGRESS + distance, 1, 2 * distance)
        return priors
    to_go = 0 if analysis.gathers_runs else 1
    for zone in range(0, len(f.zones) * f.ZONE, f.ZONE):
        charge(zone + f.LINK_AND_KIN, 8, to_go)
        charge(zone + f.LINK_AND_KIN + 8, 8 * (f.LINKS_BELOW - 1), to_go + 1)
        charge(zone + f.HIDDEN_CARD, f.DEPTHS, to_go + 2)
        charge(zone + f.UNKNOWN_TOP, f.TOPS, to_go + 1)
    must_go = set(analysis.piles_in_role(Role.STOCK)) <= set(analysis.to_empty)
    for size in range(9 * (f.LONGEST + 1)):
        charge(f.STOCK_SIZE + size, 1, size % (f.LONGEST + 1) * (to_go + 1 if must_go else -1))
    return priors


feature_tables_of = lru_cache(maxsize=32)(FeatureTables)
game_tables_of = lru_cache(maxsize=32)(GameTables)
weight_tables_of = lru_cache(maxsize=256)(WeightTables)
