"""How tempting each move looks at a glance. That depends on no card that is hidden."""

from collections.abc import Sequence
from enum import IntEnum

from sol_solitaire import DEAL, Game, Move, Position


class Appeal(IntEnum):
    """What a move does at once, from the least tempting to the most."""

    RETREATS, PARKS, DEALS, BUILDS, BRINGS_IN, TURNS_UP, GOES_HOME = range(7)


def appeal(game: Game, position: Position, move: Move) -> Appeal:
    """How tempting a legal move is."""
    if move == DEAL:
        return Appeal.DEALS
    source, target = game.piles[move.source], game.piles[move.target]
    cards, onto = position[source], position.top(target)
    card, under = cards[-move.size], cards[-move.size - 1] if len(cards) > move.size else None
    if source.kind.home:
        return Appeal.RETREATS
    if target.kind.home or (onto and target.kind.removes_pairs):
        return Appeal.GOES_HOME
    if source.letter == "t" and target.letter != "c" and under and not under.face_up:
        return Appeal.TURNS_UP
    if not onto:
        return Appeal.BUILDS if source.letter in "wrs" and target.letter == "t" else Appeal.PARKS
    if source.letter != "t":
        return Appeal.BRINGS_IN
    build, run = source.kind.build, target.kind.run
    if under and build and card in build.followers(under):
        joins_a_run = run and card in run.followers(onto) and card not in run.followers(under)
        return Appeal.BUILDS if joins_a_run else Appeal.RETREATS
    return Appeal.BUILDS


def obvious(game: Game, position: Position, moves: Sequence[Move]) -> list[Move]:
    """The most tempting of some moves.

    If they all do the same at once, it is the first of those that let most cards follow.
    """
    appeals = {move: appeal(game, position, move) for move in moves}
    best = [move for move in moves if appeals[move] == max(appeals.values())]
    if len(best) < 2 or len(best) < len(moves) - (DEAL in moves):
        return best

    def followers(move: Move) -> int:
        after = game.play(position, move)
        return sum(appeal(game, after, each) >= appeals[move] for each in game.moves(after))

    return [max(best, key=followers)]
