"""The players who never peek. Each plays a deal until it is won, or they give up."""

import random
from collections.abc import Generator, Iterable
from math import inf

from sol_solitaire import DEAL, Move, Position
from sol_solitaire.tools import Play, hint
from sol_tool_solver.analysis import Analysis, Role, analysis_of
from sol_tool_solver.evaluation.heuristic import Heuristic
from sol_tool_solver.evaluation.weights import Weights
from sol_tool_solver.hints.determinization import determinization

_PATIENCE, _A_DEAL = 30, 0.25
"""The moves that a casual player makes while getting no further, and what part of one a deal is."""
_RANDOM_PATIENCE = 200
_AT_A_GLANCE = Weights(
    in_waste=24, in_stock=24, filled=4, blocks=2, blocks_own_suit=0, buries_next=2, broken_run=4
)

MOST_MOVES = 3000
"""The longest play of one deal, by any player but the solver."""

Moves = Generator[Move, None, None]


def at_random(play: Play) -> Moves:
    """The moves of a player who takes any that leads somewhere new, while that gets any further."""
    game, dice, idle = play.game, random.Random(f"random {play.seed}"), 0
    best = game.progress(play.position)
    while idle < _RANDOM_PATIENCE:
        position = play.position
        dice.shuffle(moves := game.moves(position))
        if not (move := next((m for m in moves if not play.visited(game.play(position, m))), None)):
            return
        yield move
        progress = game.progress(play.position)
        best, idle = max(best, progress), 0 if progress > best else idle + 1


def by_hints(play: Play) -> Moves:
    """The moves of a player who follows every hint."""
    while move := hint(play).move:
        yield move


def casually(play: Play) -> Moves:
    """The moves of a player who looks one move ahead, and remembers no card.

    They make the move that looks best if it gains anything, and otherwise deal if they can,
    first filling any spaces that the deal waits for.
    """
    game, dice = play.game, random.Random(0)
    analysis = analysis_of(game, play.position)
    dealing = analysis.facts.dealing
    is_waste_in_play = set(analysis.piles_in_role(Role.WASTE)) <= set(analysis.to_empty)
    weights = _AT_A_GLANCE if is_waste_in_play else _AT_A_GLANCE._replace(in_waste=0)
    looks, record, idle = Heuristic(analysis, weights).cost, inf, 0.0
    means_to_deal = False
    while idle < _PATIENCE:
        position = play.position
        moves = [m for m in game.moves(position) if not play.visited(game.play(position, m))]
        if not moves:
            return
        guess = determinization(game, position, game.unseen(position), 0)
        costs = {move: looks(game.play(guess, move)) for move in moves if move != DEAL}
        means_to_deal |= min(costs.values(), default=inf) >= looks(guess)
        if means_to_deal and DEAL in moves:
            yield DEAL
            comes_round = dealing.redeals is None or dealing.irregular
            record, idle = (record, idle + _A_DEAL) if comes_round else (inf, 0)
            means_to_deal = False
        else:
            fills = _fills_for_deal(analysis, guess, costs) if means_to_deal else []
            best = min(fills or costs, key=lambda move: (costs[move], dice.random()))
            yield best
            record, idle = min(record, costs[best]), 0 if costs[best] < record else idle + 1
            means_to_deal = bool(fills)


def _fills_for_deal(analysis: Analysis, position: Position, moves: Iterable[Move]) -> list[Move]:
    """The moves that leave fewer spaces, if a deal may be waiting for that."""
    stock = analysis.facts.dealing.stock
    if not (analysis.dealing_waits_for_spaces and stock and position[stock.name]):
        return []
    spaces = position.cards.count(())
    return [move for move in moves if analysis.game.play(position, move).cards.count(()) < spaces]


PLAYERS = {"random": at_random, "casual": casually, "hint": by_hints}
