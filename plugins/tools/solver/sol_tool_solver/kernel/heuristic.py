"""How far a state looks from a win."""

from sol_tool_solver.heuristic import Weights, costs_of
from sol_tool_solver.kernel.board import Board
from sol_tool_solver.kernel.codes import DEPTH, DOWN, PILES, SIDES, filled
from sol_tool_solver.kernel.encoding import Tables, by_card, cards_mask
from sol_tool_solver.kernel.referee import Referee


def sooner_cards(tables: Tables, own_suit: bool) -> list[int]:
    """For each card, those that go home before it."""
    places = tables.analysis.places
    return by_card(
        lambda card: cards_mask(
            other
            for other, place in places.items()
            if place < places.get(card, 0) and (other.suit is card.suit or not own_suit)
        )
    )


class Heuristic:
    """Adds up the weights over the referee's board."""

    def __init__(self, tables: Tables, weights: Weights, referee: Referee, board: Board) -> None:
        self.referee, self.board = referee, board
        costs = {pile: costs_of(tables.analysis, weights, pile) for pile in tables.analysis.piles}
        self.card = tables.by_pile(lambda pile: costs[pile].card)
        self.filled = tables.by_pile(lambda pile: costs[pile].filled)
        self.order_matters = tables.by_pile(lambda pile: costs[pile].order_matters)
        self.builds = tables.by_pile(lambda pile: costs[pile].builds)
        self.sooner = sooner_cards(tables, own_suit=False)
        self.sooner_in_suit = sooner_cards(tables, own_suit=True)
        self.face_down, self.blocks = weights.face_down, weights.blocks
        self.blocks_own_suit, self.buries_next = weights.blocks_own_suit, weights.buries_next
        self.tall = weights.tall
        self.marked_costs = filled(PILES)
        self.marked_wanted = 0
        self.unbuilt, self.broken_run = weights.unbuilt, weights.broken_run

    def mark(self) -> None:
        """Call this before the board is marked, so that `cost` need look only at what changes."""
        wanted = self.wanted()
        for pile in range(self.board.pile_count):
            if wanted != self.marked_wanted or self.board.changed & self.board.bit[pile]:
                self.marked_costs[pile] = self.pile_cost(pile, wanted)
        self.marked_wanted = wanted

    def cost(self) -> int:
        board, wanted = self.board, self.wanted()
        cost = 1
        for pile in range(board.pile_count):
            stale = wanted != self.marked_wanted or board.changed & board.bit[pile] != 0
            cost += self.pile_cost(pile, wanted) if stale else self.marked_costs[pile]
        return cost

    def wanted(self) -> int:
        return self.referee.wanted_at_home() if self.buries_next else 0

    def pile_cost(self, pile: int, wanted: int) -> int:
        length = self.board.length[pile]
        cost = self.filled[pile] + self.card[pile] * length if length else 0
        if length and self.order_matters[pile]:
            cost += self.disorder(pile, wanted) + self.tall * length * length // 4
        return cost

    def disorder(self, pile: int, wanted: int) -> int:
        board, referee = self.board, self.referee
        cost = beneath = 0
        below = -1
        for slot in range(pile * DEPTH, pile * DEPTH + board.length[pile]):
            card = board.cards[slot] & ~DOWN
            cost += self.face_down * (board.cards[slot] >= DOWN)
            cost += self.blocks * (beneath & self.sooner[card] != 0)
            cost += self.blocks_own_suit * (beneath & self.sooner_in_suit[card] != 0)
            cost += self.buries_next * (beneath & wanted != 0)
            if self.builds[pile] and below >= 0:
                cost += self.unbuilt * (not referee.fits[pile * SIDES + below] & board.bit[card])
                cost += self.broken_run * (not referee.runs[pile * SIDES + below] & board.bit[card])
            beneath |= board.bit[card]
            below = board.cards[slot]
        return cost
