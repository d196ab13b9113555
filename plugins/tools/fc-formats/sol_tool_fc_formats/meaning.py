"""What a solution's steps mean, which only the moves after them can settle.

The notation may leave out how many cards go to an empty column, and some programs leave out the
safe moves home. So each reading is tried, and the one that gets furthest is taken.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sol_solitaire import DEAL, Card, FileError, Game, Move, Position, Rank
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
    for step in steps[done : done + 1]:
        if _candidates(game, last.position, step._replace(card=None)):
            cause = f"The file says that {step.card} moves here, so it is for another deal."
            raise FileError("", step.line, cause)
        source, target = step.routes[0]
        pile = _foundation_for(game, last.position, source) if target == HOME else target
        yield step.line, Move("f1" if source == HOME else source, pile, step.size or 1)


def plain_ending(game: Game, start: Position, steps: Sequence[Step]) -> Position | None:
    """Where the steps lead if none was left out, or None if one cannot be made."""
    done, last = _read(game, start, steps, auto_play=False)
    return last.position if done == len(steps) else None


def home_letter(game: Game) -> str:
    """The piles that these programs call the foundations. In Golf that is the waste."""
    return next((letter for letter in "fx" if any(p.letter == letter for p in game.piles)), "w")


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
    home = home_letter(game)

    def named(pile: str) -> str:
        return HOME if pile[:1] == home else pile

    moves = [
        move
        for move in game.moves(position)
        if ((named(move.source), named(move.target)) if move != DEAL else move[:2]) in step.routes
        and step.size in (None, move.size)
        and (not step.card or _is_moved(step.card, position, move))
    ]
    # Empty foundations of one kind are all alike, and trying each would only multiply the readings.
    distinct: dict[object, Move] = {}
    for move in moves:
        is_empty_home = move != DEAL and named(move.target) == HOME and not position[move.target]
        place = game.piles[move.target].kind if is_empty_home else move.target
        distinct.setdefault((move.source, place, move.size), move)
    return list(distinct.values())


def _is_moved(card: Card, position: Position, move: Move) -> bool:
    return card in [top.up for top in position["s" if move == DEAL else move.source][-1:]]


def _foundation_for(game: Game, position: Position, source: str) -> str:
    """The foundation whose refusal says most."""
    letter = home_letter(game)
    card = position.top(source) if source in game.piles else None
    tops = {pile.name: position.top(pile.name) for pile in game.piles if pile.letter == letter}
    own = [name for name, top in tops.items() if top and card and top.suit is card.suit]
    return [*own, *(name for name, top in tops.items() if not top), *tops, "f1"][0]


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
