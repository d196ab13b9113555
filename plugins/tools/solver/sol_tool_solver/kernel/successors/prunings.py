"""The prunings for a game, as tables. `Proofs` says which are sound."""

from collections.abc import Hashable

from sol_solitaire import Pile
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.analysis.facts import all_covers
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.codes import NONE
from sol_tool_solver.kernel.encoding import (
    CARDS,
    Encoding,
    by_card,
    by_pile,
    cards_mask,
    code_of,
    piles_mask,
    relation_of,
)


class Prunings:
    """The tables of the prunings that are asked for, as far as a game has earned them.

    A `streamlined` search also takes shortcuts that can miss a win, so it proves no loss.
    """

    def __init__(
        self, analysis: Analysis, encoding: Encoding, prunings: Pruning, streamlined: bool
    ) -> None:
        prunings &= analysis.proofs.earned
        streamlined &= analysis.gains_by_streamlining
        self._describe_piles(analysis)
        self._tell_states_apart(analysis, encoding, prunings, streamlined)
        self._drop_moves(analysis, prunings, streamlined)
        self._pair_cards(analysis, prunings)

    def _describe_piles(self, analysis: Analysis) -> None:
        facts, dealing = analysis.facts, analysis.facts.dealing
        self.to_empty = piles_mask(facts.must_empty or ())
        self.starters = by_pile(analysis.piles, lambda pile: cards_mask(facts[pile].starters))
        self.stock = dealing.stock.index if dealing.stock else NONE
        self.waste = dealing.onto[0].index if dealing.onto else NONE
        self.turn, self.dealing_waits = dealing.turn, analysis.dealing_waits_for_spaces
        self.regathered = NONE if dealing.redeals == 0 else self.waste
        self.cards_return = any(facts[pile].lifts for pile in facts.foundations)
        parents = {*facts.building, *(each.pile for each in facts.piles if each.run)}
        if dealing.stock and parents.intersection(dealing.onto):
            parents.add(dealing.stock)
        self.may_be_parent = piles_mask(parents)
        """The piles whose cards can be built on without first moving by themselves."""

    def _tell_states_apart(
        self, analysis: Analysis, encoding: Encoding, prunings: Pruning, streamlined: bool
    ) -> None:
        piles, symmetry = analysis.piles, Pruning.SYMMETRY in prunings
        alike = analysis.proofs.classes if symmetry else range(len(piles))
        self.classes = by_pile(piles, lambda pile: alike[pile.index])
        self.earlier_alike = by_pile(
            piles,
            lambda pile: piles_mask(
                each for each in piles[: pile.index] if alike[each.index] == alike[pile.index]
            ),
        )
        self.detail = by_pile(
            piles, lambda p: _detail(analysis, encoding, p) if symmetry else codes.WHOLE_PILE
        )
        self.card_classes = (
            _streamlined_classes(analysis) if streamlined else _card_classes(encoding, symmetry)
        )
        self.deals_first = Pruning.DEAL_FIRST in prunings
        for pile in analysis.facts.dealing.onto if self.deals_first else ():
            self.detail[pile.index] = codes.TOP_CARD
        self.stock_cycle = Pruning.STOCK_CYCLE in prunings
        self.rotated = piles_mask(analysis.proofs.rotated if Pruning.ROTATION in prunings else ())

    def _drop_moves(self, analysis: Analysis, prunings: Pruning, streamlined: bool) -> None:
        facts, proofs = analysis.facts, analysis.proofs
        rule = proofs.home_rule if Pruning.SAFE_HOME in prunings else None
        order, ends_meet = proofs.home_order or {}, Pruning.ENDS_MEET in prunings
        self.before = by_card(lambda card: code_of(order.get(card)), codes.NO_CARD)
        all_are_safe = ends_meet or (streamlined and not analysis.suits_matter_only_at_home)
        self.children = by_card(
            lambda card: 0 if all_are_safe else cards_mask(facts.children.get(card, ()))
        )
        self.safe_sources = piles_mask(
            facts.building if ends_meet else rule.sources if rule else ()
        )
        self.children_go_home = bool(rule and rule.children_go_home)
        self.whole_runs = piles_mask(facts.building if Pruning.WHOLE_RUNS in prunings else ())
        self.twins = self.whole_runs if Pruning.TWINS in prunings else 0

        seeks_dead_ends = Pruning.DEAD_ENDS in prunings
        self.dead_ends = seeks_dead_ends and proofs.can_find_dead_ends and not all_are_safe
        self.only_target = (
            proofs.only_target.index if seeks_dead_ends and proofs.only_target else NONE
        )
        self.must_connect = Pruning.CONNECTED in prunings
        neighbours = facts.neighbours if self.must_connect else {}
        self.neighbours = by_card(lambda card: cards_mask(neighbours.get(card, ())))

    def _pair_cards(self, analysis: Analysis, prunings: Pruning) -> None:
        pairing = analysis.proofs.pairing if Pruning.PARTNERS in prunings else None
        partners, covers = (pairing.partners, pairing.covers) if pairing else ({}, {})
        self.partners = by_card(lambda card: cards_mask(partners.get(card, ())))
        self.singles = cards_mask(pairing.singles if pairing else ())
        self.dealt_piles = piles_mask(pairing.dealt if pairing else ())
        self.still_piles = piles_mask(covers)
        self.covers = by_pile(analysis.piles, lambda pile: piles_mask(covers.get(pile, ())))
        over = {pile: all_covers(pile, covers) for pile in covers}
        self.in_the_way = by_pile(
            analysis.piles,
            lambda pile: piles_mask(
                other
                for other in (covers if pile in covers else ())
                if other is pile or other in over[pile] or pile in over[other]
            ),
        )
        """For each pile that no deal touches, those that are never free together with it."""
        if Pruning.SINGLES in prunings:
            self.safe_sources = piles_mask(analysis.game.piles.in_play)


def _detail(analysis: Analysis, encoding: Encoding, pile: Pile) -> int:
    """What some clause can still read of a pile. The rest of it is only history."""
    facts, reads = analysis.facts, encoding.reads[pile.index]
    if reads & codes.WHOLE_PILE or facts[pile].lifts:
        return codes.WHOLE_PILE
    if pile in facts.forms.anchored:
        reads &= ~codes.BOTTOM_CARD
    return reads | codes.LENGTH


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
    children = analysis.facts.children
    return _numbered([(card.rank, children.get(card)) for card in CARDS])


def _numbered(roles: list[Hashable]) -> list[int]:
    up = [roles.index(each) for each in roles] + [*range(codes.CARDS, codes.DOWN)]
    known = up + [each + codes.DOWN for each in up]
    return known + [codes.HIDDEN | card & codes.DOWN for card in range(codes.UNKNOWN)]
