"""What a solution's steps mean, which only the moves after them can settle.

The notation may leave out how many cards go to an empty column, and some programs leave out the
safe moves home. So each reading is tried, and the one that gets furthest is taken.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sol_solitaire import Game, Move, MoveError, Position, Rank
from sol_solitaire.tools import read_move
from sol_tool_fc_formats.solutions import HOME, Step

_MOST_READINGS = 200


class _Reading(NamedTuple):
    """The last move of one way to read the steps so far."""

    position: Position
    line: int = 0
    move: Move | None = None
    before: "_Reading | None" = None


def moves_meant(game: Game, start: Position, steps: Sequence[Step]) -> Iterator[tuple[int, Move]]:
    """Each move with its line. A step that no reading can make is given last, for sol to refuse."""

    def merit(outcome: tuple[int, _Reading]) -> tuple[int, bool]:
        return outcome[0], game.is_won(outcome[1].position)

    best = _read(game, start, steps, auto_play=False)
    if merit(best) != (len(steps), True):
        best = max(best, _read(game, start, steps, auto_play=True), key=merit)
    done, last = best
    moves: list[tuple[int, Move]] = []
    reading: _Reading | None = last
    while reading and reading.move:
        moves.append((reading.line, reading.move))
        reading = reading.before
    yield from reversed(moves)
    for line, source, target, size in steps[done : done + 1]:
        pile = _foundation_for(game, last.position, source) if target == HOME else target
        yield line, Move(source, pile, size or 1)


def _read(
    game: Game, start: Position, steps: Sequence[Step], auto_play: bool
) -> tuple[int, _Reading]:
    readings = [_Reading(start)]
    for done, step in enumerate(steps):
        following: dict[Position, _Reading] = {}
        for reading in readings:
            for move in _candidates(game, reading.position, step):
                after = _Reading(game.play(reading.position, move), step.line, move, reading)
                after = _with_safe_moves(game, after) if auto_play else after
                following.setdefault(after.position, after)
        if not following:
            return done, readings[0]
        readings = list(following.values())[:_MOST_READINGS]
    return len(steps), max(readings, key=lambda reading: game.is_won(reading.position))


def _candidates(game: Game, position: Position, step: Step) -> list[Move]:
    if step.target == HOME:
        try:
            return [read_move(game, position, f"{step.source} f")]
        except MoveError:
            return []
    return [
        move
        for move in game.moves(position)
        if (move.source, move.target) == (step.source, step.target)
        and step.size in (None, move.size)
    ]


def _foundation_for(game: Game, position: Position, source: str) -> str:
    """The foundation whose refusal says most."""
    card = position.top(source) if source in game.piles else None
    tops = {pile.name: position.top(pile.name) for pile in game.piles.select("f")}
    own = [name for name, top in tops.items() if top and card and top.suit is card.suit]
    return [*own, *(name for name, top in tops.items() if not top), "f1"][0]


def _with_safe_moves(game: Game, reading: _Reading) -> _Reading:
    """Microsoft's auto-play: a card goes once no lower card of the other colour is left out."""
    while True:
        position = reading.position
        out = position.cards_in(game.piles.in_play)
        for move in game.moves(position):
            if move.target.startswith(HOME) and (card := position.top(move.source)):
                needed = any(other.red != card.red and other.rank < card.rank for other in out)
                if card.rank <= Rank.TWO or not needed:
                    reading = _Reading(game.play(position, move), reading.line, move, reading)
                    break
        else:
            return reading
