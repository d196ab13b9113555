"""Lines of play and their positions: copying, storing and steering them, and naming their moves."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate, takewhile

from sol_solitaire import DEAL, Game, Move, Position, counted
from sol_solitaire.tools import Play, described


def path(game: Game, start: Position, moves: Sequence[Move]) -> list[Position]:
    """Each position of a line, from its start to its end."""
    return list(accumulate(moves, game.play, initial=start))


def position_record(position: Position) -> str:
    """A position as one line of JSON, to be stored."""
    piles = {name: " ".join(map(repr, cards)) for name, cards in position.items() if cards}
    return json.dumps([piles, position.redeals, position.shuffle_key or 0], separators=(",", ":"))


def position_from(game: Game, record: str) -> Position:
    """The position in such a line. Raises SolError if the game could not hold it."""
    return game.position(*json.loads(record))


def replayed(play: Play, count: int | None = None) -> Play:
    """A scratch copy of a play, or of its first few moves, that shares its proofs."""
    copy = Play(play.game, play.seed, play.opening)
    copy.proofs, copy.daily = play.proofs, play.daily
    for move in play.moves[:count]:
        copy.move(move)
    return copy


def shared_start(one: Sequence[Move], other: Sequence[Move]) -> int:
    """How many moves two lines have in common before they part."""
    return sum(takewhile(bool, map(Move.__eq__, one, other)))


def steer(play: Play, moves: Sequence[Move], *, follows: bool = False) -> None:
    """Undo and move, until these are a play's moves."""
    shared = shared_start(play.moves, moves)
    while len(play.turns) > shared:
        play.undo()
    for move in moves[len(play.turns) :]:
        play.move(move, follows=follows)


def last_choice(play: Play) -> int:
    """How many moves were made before the last one that the player chose."""
    return max(made for made, follows in enumerate(play.follows) if not follows)


def named(game: Game, position: Position, move: Move) -> str:
    """A move by its cards, in words that can be the subject of a sentence."""
    if move == DEAL:
        return "dealing"
    words = re.sub("(.*) pairs with", r"pairing \1 with", described(game, position, move))
    return re.sub("(.*) discarded", r"discarding \1", words)


def opening_of(game: Game, position: Position, line: Sequence[Move]) -> str:
    """How a line starts, as far as its first move that is no deal."""
    deals = shared_start(line, [DEAL] * len(line))
    if not deals or deals == len(line):
        return counted(deals, "deal") if deals > 1 else named(game, position, line[0])
    then = named(game, path(game, position, line[:deals])[-1], line[deals])
    return f"{'a deal' if deals == 1 else f'{deals} deals'} and then {then}"
