"""Proving, from the cards seen, that a game can go no further."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

from sol_solitaire import DEAL, Game, Position
from sol_solitaire.tools import Play
from sol_tool_solver.hints.determinization import InformationSet, can_be_followed, pile_shown

_MOST_WORK = 120
"""Positions times the moves in each. This runs after every move, so it must give up early."""

# One move on, much the same positions are within reach.
_moves, _play = lru_cache(64)(Game.moves), lru_cache(256)(Game.play)


def dead_end(play: Play, known: InformationSet | None = None) -> str | None:
    """Why no progress is left, if every position within reach has been looked at."""
    game, start = play.game, play.position
    standing, information = _standing(game, start), cache(lambda: known or InformationSet(play))
    seen, waiting, only_deals = {start}, [start], True
    ways_in: defaultdict[Position, set[Position]] = defaultdict(set)
    while waiting:
        position = waiting.pop()
        moves = _moves(game, position)
        too_many = max(len(seen), len(moves)) * (len(moves) + 1) > _MOST_WORK
        if too_many or (DEAL in moves and position.shuffle_key is not None):
            return None
        for move in reversed(moves):  # A deal is listed last, and is the likeliest way out.
            after = _play(game, position, move)
            if _is_progress(standing, _standing(game, after)) or game.is_won(after):
                return None
            if pile_shown(game, after, information().unknown_counts) is not None:
                return None
            if information().unknown and not can_be_followed(game):
                return None
            only_deals &= move == DEAL
            ways_in[after].add(position)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    if len(seen) == 1:
        return None
    if only_deals:
        return "A whole pass of the stock gives no move." if game.rules.stock else None
    if _leading_to(start, ways_in) == seen:
        return "Only back-and-forth moves remain."
    return "The moves that remain lead nowhere."


def _leading_to(end: Position, ways_in: Mapping[Position, set[Position]]) -> set[Position]:
    """The positions from which one can be reached."""
    found, waiting = {end}, [end]
    while waiting:
        earlier = ways_in[waiting.pop()] - found
        found |= earlier
        waiting += earlier
    return found


def _standing(game: Game, position: Position) -> tuple[int, int]:
    """The progress, and how few cards still wait in the stock, waste and reserve."""
    waiting = sum(len(position[pile.name]) for pile in game.piles.select("s w r"))
    return game.progress(position), -waiting


def _is_progress(before: tuple[int, int], after: tuple[int, int]) -> bool:
    return after[0] > before[0] or after[1] > before[1]
