"""The prunings for a game, as tables. `Analysis` says which are sound."""

from collections.abc import Hashable

from sol_solitaire import Lift, Pile, pack
from sol_tool_solver.analysis import Pruning
from sol_tool_solver.kernel import codes
from sol_tool_solver.kernel.encoding import Tables, by_card, cards_mask, code_of, piles_mask


class Prunings:
    """A `streamlined` search also takes shortcuts that can miss a win, so it proves no loss."""

    def __init__(self, tables: Tables, prunings: Pruning, streamlined: bool) -> None:
        analysis = tables.analysis
        symmetry = Pruning.SYMMETRY in prunings
        self.classes = tables.by_pile(lambda p: analysis.classes[p.index] if symmetry else p.index)
        self.only_top_matters = tables.by_pile(
            lambda pile: symmetry and _is_write_only(tables, pile)
        )
        self.card_classes = (
            _streamlined_classes(tables) if streamlined else _card_classes(tables, symmetry)
        )

        rule = analysis.home_rule if Pruning.SAFE_HOME in prunings else None
        order = analysis.home_order or {}
        self.before = by_card(lambda card: code_of(order.get(card)), codes.NO_CARD)
        ignored = streamlined and not analysis.suits_matter_only_at_home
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
        self.safe_sources = piles_mask(rule.sources if rule else ())
        self.cards_return = any(pile.kind.lift is not Lift.NONE for pile in analysis.foundations)
        self.children_go_home = bool(rule and rule.children_go_home)
        self.whole_runs = Pruning.WHOLE_RUNS in prunings and analysis.runs_stay_whole
        self.dead_ends = (
            Pruning.DEAD_ENDS in prunings and analysis.can_find_dead_ends and not ignored
        )
        only_target = analysis.only_target if Pruning.DEAD_ENDS in prunings else None
        self.only_target = only_target.index if only_target else -1
        self.stock_cycle = Pruning.STOCK_CYCLE in prunings and analysis.stock_is_a_cycle


def _is_write_only(tables: Tables, pile: Pile) -> bool:
    """Whether no card ever leaves the pile, so that all under its top card is history."""
    analysis = tables.analysis
    regathered = pile.letter == "s" or (pile in analysis.dealt_onto and tables.has_redeals)
    used = (
        regathered
        or pile.kind.removes_pairs
        or any(pile in other.refill for other in analysis.piles)
    )
    return pile.kind.lift is Lift.NONE and pile.letter != "t" and not used


def _card_classes(tables: Tables, symmetry: bool) -> list[int]:
    """A number for each card, which it shares with those that no rule can tell from it."""
    piles = range(0, tables.pile_count * codes.SIDES, codes.SIDES)
    rows = {
        tuple(table[at : at + codes.CARDS]) for table in (tables.fits, tables.runs) for at in piles
    }
    sets = {*tables.starters, tables.kings, *(mask for row in rows for mask in row)}

    def role(code: int) -> Hashable:
        if not symmetry:
            return code
        return *(row[code] for row in rows), *(mask >> code & 1 for mask in sets)

    return _numbered([role(code) for code in range(codes.CARDS)])


def _streamlined_classes(tables: Tables) -> list[int]:
    """The same for cards of one rank that take the same children, as if home had no suits."""
    children = tables.analysis.children
    return _numbered([(card.rank, children.get(card)) for card in pack()])


def _numbered(roles: list[Hashable]) -> list[int]:
    up = [roles.index(each) for each in roles] + [*range(codes.CARDS, codes.DOWN)]
    return up + [look + codes.DOWN for look in up]
