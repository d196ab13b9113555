"""The prunings for a game, as tables. `Analysis` says which are sound."""

from collections.abc import Hashable

from sol_solitaire import Card, Lift, Pile, pack
from sol_tool_solver.analysis import Analysis, Pruning
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.codes import NONE
from sol_tool_solver.kernel.encoding import (
    Encoding,
    by_card,
    by_pile,
    cards_mask,
    code_of,
    piles_mask,
    relation_of,
)


class Prunings:
    """A `streamlined` search also takes shortcuts that can miss a win, so it proves no loss."""

    def __init__(
        self, analysis: Analysis, encoding: Encoding, prunings: Pruning, streamlined: bool
    ) -> None:
        piles, stock = analysis.piles, analysis.rules.stock
        prunings &= analysis.proved
        symmetry = Pruning.SYMMETRY in prunings
        alike = analysis.likely_classes if streamlined else analysis.classes if symmetry else None
        self.classes = by_pile(piles, lambda p: alike[p.index] if alike else p.index)
        streamlined &= analysis.gains_by_streamlining
        self.detail = by_pile(
            piles, lambda p: _detail(analysis, encoding, p) if symmetry else codes.WHOLE_PILE
        )
        self.earlier_alike = by_pile(
            piles,
            lambda pile: piles_mask(
                p for p in piles[: pile.index] if self.classes[p.index] == self.classes[pile.index]
            ),
        )
        self.deals_first = Pruning.DEAL_FIRST in prunings and analysis.is_a_line
        for pile in analysis.building if self.deals_first else ():
            self.detail[pile.index] = codes.TOP_ONLY
        self.must_connect = Pruning.CONNECTED in prunings and analysis.is_a_line
        self.neighbours = by_card(
            lambda card: cards_mask(_neighbours(analysis, card)) if self.must_connect else 0
        )
        self.dealing_waits = analysis.dealing_waits_for_spaces
        self.card_classes = (
            _streamlined_classes(analysis) if streamlined else _card_classes(encoding, symmetry)
        )
        self.to_empty = piles_mask(analysis.to_empty)
        self.starters = by_pile(piles, lambda pile: cards_mask(analysis.starters(pile.kind)))
        self.stock = analysis.game.piles["s"].index if stock else NONE
        self.waste = analysis.dealt_onto[0].index if analysis.dealt_onto else NONE
        self.turn = stock.turn if stock else 1
        self.regathered = self.waste if stock and stock.redeals != 0 else NONE

        rule = analysis.home_rule if Pruning.SAFE_HOME in prunings else None
        order = analysis.home_order or {}
        self.before = by_card(lambda card: code_of(order.get(card)), codes.NO_CARD)
        meeting = Pruning.ENDS_MEET in prunings and analysis.ends_meet
        ignored = meeting or (streamlined and not analysis.suits_matter_only_at_home)
        self.children = by_card(
            lambda card: 0 if ignored else cards_mask(analysis.children.get(card, ()))
        )
        rows = [
            pile
            for pile in analysis.piles
            if pile.letter == "s" and {*analysis.dealt_onto} & {*analysis.building}
        ]
        groups = [pile for pile in analysis.piles if pile.kind.lift not in (Lift.NONE, Lift.TOP)]
        self.may_be_parent = piles_mask([*analysis.building, *rows, *groups])
        """The piles whose cards can be built on without first moving by themselves."""
        self.safe_sources = piles_mask(rule.sources if rule else analysis.building * meeting)
        self.cards_return = any(pile.kind.lift is not Lift.NONE for pile in analysis.foundations)
        self.children_go_home = bool(rule and rule.children_go_home)
        runs = piles_mask(analysis.building)
        self.whole_runs = runs * (Pruning.WHOLE_RUNS in prunings and analysis.runs_stay_whole)
        self.twins = self.whole_runs * (Pruning.TWINS in prunings and analysis.runs_can_swap)
        self.dead_ends = (
            Pruning.DEAD_ENDS in prunings and analysis.can_find_dead_ends and not ignored
        )
        only_target = analysis.only_target if Pruning.DEAD_ENDS in prunings else None
        self.only_target = only_target.index if only_target else NONE
        self.stock_cycle = Pruning.STOCK_CYCLE in prunings and analysis.stock_is_a_cycle


def _neighbours(analysis: Analysis, card: Card) -> set[Card]:
    """The cards that could go on it, or that it could go on."""
    children = analysis.children
    return {*children.get(card, ()), *(other for other in children if card in children[other])}


def _detail(analysis: Analysis, encoding: Encoding, pile: Pile) -> int:
    """Cards that can never be moved or looked at again are only history."""
    fixed_bottom = analysis.base_is_fixed and pile.name == "f1"
    if (encoding.dug | encoding.bottoms_read * (not fixed_bottom)) >> pile.index & 1:
        return codes.WHOLE_PILE
    return codes.TOP_AND_LENGTH if encoding.tops_read >> pile.index & 1 else codes.LENGTH_ONLY


def _card_classes(encoding: Encoding, symmetry: bool) -> list[int]:
    """A number for each card, which it shares with those that no rule can tell from it."""
    rows = list(map(relation_of, encoding.relations))
    sets = {*encoding.card_sets, *(mask for row in rows for mask in row)}

    def role(code: int) -> Hashable:
        if not symmetry or encoding.sorts_cards:
            return code
        return *(row[code] for row in rows), *(mask >> code & 1 for mask in sets)

    return _numbered([role(code) for code in range(codes.CARDS)])


def _streamlined_classes(analysis: Analysis) -> list[int]:
    """The same for cards of one rank that take the same children, as if home had no suits."""
    children = analysis.children
    return _numbered([(card.rank, children.get(card)) for card in pack()])


def _numbered(roles: list[Hashable]) -> list[int]:
    up = [roles.index(each) for each in roles] + [*range(codes.CARDS, codes.DOWN)]
    return up + [each + codes.DOWN for each in up]
