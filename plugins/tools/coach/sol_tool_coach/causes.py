"""Why a move is bad, where there is a simple cause: what it shuts off, or what it leaves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sol_solitaire import DEAL, Card, Cards, Game, Move, Pile, Position, counted
from sol_solitaire.wording import span
from sol_tool_coach.lines import path

_LOOKED_AHEAD, _MOST_POSITIONS = 40, 100


class _Step(NamedTuple):
    """A move of a line by its cards, so that it can be looked for in another position."""

    cards: Cards
    source: Pile
    target: Pile
    onto: Card | None

    @staticmethod
    def of(game: Game, position: Position, move: Move) -> "_Step":
        cards, onto = position[move.source][-move.size :], position.top(move.target)
        return _Step(cards, game.piles[move.source], game.piles[move.target], onto)

    def moves_in(self, game: Game, position: Position) -> Iterator[Move]:
        """The legal moves of the same cards to the same card, or to a like place."""
        size = len(self.cards)
        for source in dict.fromkeys((self.source, *game.piles.in_play)):
            for target in dict.fromkeys((self.target, *game.piles.select(self.target.letter))):
                is_like = target.kind.home or position.top(target) == self.onto
                if is_like and position[source][-size:] == self.cards:
                    move = Move(source.name, target.name, size)
                    yield from () if game.refusal(position, move) else [move]

    @property
    def aim(self) -> str:
        """What it does with its card, to follow `to`."""
        if self.onto and self.target.kind.removes_pairs:
            return f"pair with the {self.onto}"
        if self.target.kind.home:
            return _leaving(self.target)
        return f"go onto the {self.onto}" if self.onto else f"go to {self.target}"


def cause_of_loss(game: Game, position: Position, move: Move, win: Sequence[Move]) -> str | None:
    """A sentence or two on why a move loses, given a win that starts with another."""
    found = obstruction(game, position, move, win, "the win"), _dead_end(game, position, move)
    return " ".join(filter(None, found)) or None


def obstruction(
    game: Game, position: Position, move: Move, line: Sequence[Move], whose: str
) -> str | None:
    """How a move gets in the way of a line that starts where it does, if it plainly does."""
    _, spoilt, step = _after(game, position, move, line[:_LOOKED_AHEAD])
    if not step:
        return None
    if move == DEAL:
        return _blame_a_deal(step, spoilt, whose)
    return _blame(_Step.of(game, position, move), step, spoilt, whose)


def haste(
    game: Game, position: Position, played: Sequence[Move], win: Sequence[Move]
) -> str | None:
    """How many more cards a win turns up before its next deal than the player did before theirs."""
    if DEAL not in played or DEAL not in win:
        return None
    theirs, better = (
        len(game.unseen(position))
        - len(game.unseen(path(game, position, line[: line.index(DEAL)])[-1]))
        for line in (played, win)
    )
    said = f"That win turns up {counted(better, 'card')} before it deals, and you turned up"
    return f"{said} {theirs or 'none'}." if better > theirs + 1 else None


def carried_over(game: Game, position: Position, move: Move, win: Sequence[Move]) -> list[Move]:
    """A win with the same cards as another, but after a move; or none, if that is in its way."""
    moves, end, _ = _after(game, position, move, win)
    return moves if game.is_won(end) else []


def _after(
    game: Game, position: Position, move: Move, line: Sequence[Move]
) -> tuple[list[Move], Position, _Step | None]:
    """As much of a line as can be played after a move, where that ends, and the step that fails."""
    made = None if move == DEAL else _Step.of(game, position, move)
    moves, spoilt, is_ahead = list[Move](), game.play(position, move), True
    for each in line:
        step = None if each == DEAL else _Step.of(game, position, each)
        position = game.play(position, each)
        is_the_same = step and made and step.cards == made.cards and step.aim == made.aim
        if is_ahead and (each == move == DEAL or is_the_same):
            is_ahead = False
            continue
        same = next(step.moves_in(game, spoilt), None) if step else DEAL
        if not same or game.refusal(spoilt, same):
            return moves, spoilt, step
        moves.append(same)
        spoilt = game.play(spoilt, same)
    return moves, spoilt, None


def _blame(made: _Step, step: _Step, spoilt: Position, whose: str) -> str | None:
    card, size = step.cards[0], len(step.cards)
    paired = (made.onto,) if made.target.kind.removes_pairs else ()
    gone = (*made.cards, *paired)
    is_spent = made.target.kind.home or made.target.kind.removes_pairs
    if card in gone:
        return (
            f"It {'spends' if is_spent else 'moves'} the {card}, which {whose} keeps to {step.aim}."
        )
    if step.onto in gone:
        verb = "takes away" if is_spent else "moves"
        return f"It {verb} the {step.onto}, which {whose} keeps in place for the {card}."
    if made.target is step.source and card in spoilt[step.source][:-size]:
        return f"It covers the {card}, which in {whose} is free to {step.aim}."
    if made.onto and made.onto == step.onto:
        return f"It takes the place on the {made.onto}, which {whose} uses for the {card}."
    if not (made.onto or step.onto) and made.target.letter == step.target.letter:
        if made.target is step.target and spoilt[step.target][:1] == made.cards[:1]:
            place = f"the {'cell' if made.target.letter == 'c' else 'space in'} {made.target}"
            return f"It uses up {place}, which {whose} uses for the {card}."
        if made.target.letter == "c" and spoilt[step.target]:
            return f"It uses up a cell, and {whose} then has none for the {card}."
    if made.source.letter == step.source.letter == "w" and spoilt.top(step.source) != card:
        return f"It shifts the stock, so the {card} does not come up to {step.aim}."
    if size > 1 and not made.onto and spoilt[step.source][-size:] == step.cards:
        return f"It leaves too little room to move {span(step.cards)}, as {whose} does."
    if not made.target.kind.home and not (step.onto or spoilt.top(step.target) is None):
        return f"It keeps {step.target} from being emptied, as {whose} does for the {card}."
    return None


def _blame_a_deal(step: _Step, spoilt: Position, whose: str) -> str | None:
    card = step.cards[0]
    if card in spoilt[step.source][: -len(step.cards)]:
        return f"It covers the {card}, which in {whose} is free to {step.aim}."
    if step.onto and step.onto in spoilt[step.target][:-1]:
        return f"It covers the {step.onto}, which {whose} uses for the {card}."
    return f"It is too soon, since in {whose} the {card} is first to {step.aim}."


def _dead_end(game: Game, position: Position, move: Move) -> str | None:
    """How little is left after a move, if every position within reach can be looked at."""
    start = game.play(position, move)
    reached, waiting = {start}, [start]
    while waiting:
        if len(reached) > _MOST_POSITIONS:
            return None
        here = waiting.pop()
        new = {game.play(here, each) for each in game.moves(here)} - reached
        reached |= new
        waiting += new
    if len(reached) == 1:
        return "It leaves no move."
    if not game.piles.home:
        return None
    home = {each: len(each.cards_in(game.piles.home)) for each in reached}
    more = max(home.values()) - home[start]
    cards = f"at most {counted(more, 'more card')}" if more else "no more cards"
    return f"After it, {cards} can {_leaving(game.piles.home[0])}."


def _leaving(home: Pile) -> str:
    return "be discarded" if home.letter == "x" else "go home"
