"""What a typed move means in a position. Between real choices it never guesses."""

import re
from collections.abc import Hashable, Iterable, Sequence

from sol_solitaire.model.cards import Card, Rank, of_rank
from sol_solitaire.model.errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError
from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.phrases import listed, span
from sol_solitaire.model.position import Position
from sol_solitaire.rules.build import Anything
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.table import Pile, Table, no_such_pile
from sol_solitaire.rules.terms import Layout
from sol_solitaire.rules.vocabulary.building import cards_to_come
from sol_solitaire.rules.vocabulary.piles import Foundations
from sol_solitaire.text.plain import quoted
from sol_solitaire.text.refusals import Source, why_not
from sol_solitaire.text.shorthand import shorthand
from sol_solitaire.text.syntax import DEAL_WORDS, Place, Request, parse_request

_CANONICAL = re.compile("([a-z][0-9]*) ([a-z][0-9]*)(?: ([0-9]{1,4}))?")
_HOME, _CARD, _SPACE, _CELL = range(4)
_CHOICES_NAMED = 6


def canonical_move(game: Game, text: str) -> Move | None:
    """The move that the text spells out in full, legal or not; or None."""
    text = text.lower()
    if text == "deal":
        return DEAL
    match = _CANONICAL.fullmatch(text)
    if match and match[1] in game.piles and match[2] in game.piles:
        return Move(match[1], match[2], int(match[3] or 1))
    return None


def read_move(game: Game, position: Position, text: str) -> Move:
    """The legal move that a canonical move or a short form stands for. Raises a MoveError."""
    request = parse_request(text)
    if text.strip().lower() in DEAL_WORDS:
        return _legal(game, position, DEAL)
    if readings := shorthand(game, text):
        return _best_reading(game, position, readings)
    if request is None:
        hint = " Put ; between moves." if len(text.split()) > 3 else ""
        raise InvalidMoveError(f"{quoted(text)} is not a move.{hint}")
    return _best_reading(game, position, [request])


def _best_reading(game: Game, position: Position, readings: Sequence[Request]) -> Move:
    table = game.table(position)
    moves: list[Move] = []
    refusals = []
    for request in readings:
        try:
            moves += _meanings(game, position, request)
        except IllegalMoveError as refusal:
            refusals.append(refusal)
    if not moves:
        raise refusals[0]
    moves = distinct(table, moves)
    if len(moves) > 1:
        raise AmbiguousMoveError(_choose(table, moves), [str(move) for move in moves])
    return moves[0]


def _meanings(game: Game, position: Position, request: Request) -> list[Move]:
    if isinstance(request.source, Card) and request.size is not None:
        raise InvalidMoveError(f"{request.source} takes what lies on it, so leave the count out.")
    table, moves = game.table(position), [move for move in game.moves(position) if move != DEAL]
    sources = _sources(game, table, request)
    targets = _targets(game, table, request.target)
    candidates = [
        move
        for move in moves
        if game.piles[move.target] in targets and any(source.allows(move) for source in sources)
    ]
    if request.target is None:
        candidates = _to_the_first_kind_of_place(table, candidates) or _fillers(
            table, sources, moves
        )
    elif request.size == "all":
        candidates = _longest(candidates)
    elif isinstance(request.source, str):
        candidates = [move for move in candidates if move.size == 1] or candidates
    if not candidates:
        named = targets if request.target else None
        raise IllegalMoveError(why_not(game, position, sources, named))
    return candidates


def _fillers(table: Table, named: Sequence[Source], moves: Sequence[Move]) -> list[Move]:
    """A gap in a grid, named alone, stands for the move that fills it."""
    pile = named[0].pile
    is_gap = len(named) == 1 and pile.kind.layout is Layout.GRID and not table[pile]
    return [move for move in moves if is_gap and move.target == pile.name]


def distinct(table: Table, moves: Iterable[Move]) -> list[Move]:
    """The moves, keeping only the first of those that come to the same thing."""
    return [alike[0] for alike in _grouped(table, moves)]


def like_moves(game: Game, position: Position) -> list[list[Move]]:
    """The legal moves, in groups that come to the same thing, as those to two empty cells do."""
    return _grouped(game.table(position), game.moves(position))


def _grouped(table: Table, moves: Iterable[Move]) -> list[list[Move]]:
    groups: dict[Hashable, list[Move]] = {}
    for move in moves:
        place = move != DEAL and _sort_of_place(table, table.piles[move.target])
        groups.setdefault((move.source, move.size, place), []).append(move)
    return list(groups.values())


def piles_named(game: Game, name: str) -> Sequence[Pile]:
    """The piles that a name or a letter stands for. Raises InvalidMoveError if there are none."""
    if piles := game.piles.select(name):
        return piles
    raise InvalidMoveError(no_such_pile(game.piles, name))


def places_of(table: Table, card: Card) -> list[Source]:
    """Wherever the player can see the card, with the number of cards from it to the top."""
    return [
        Source(pile, len(table[pile]) - place)
        for pile in table.piles
        for place, other in enumerate(pile.kind.seen(table[pile]))
        if other is card
    ]


def _legal(game: Game, position: Position, move: Move) -> Move:
    if reason := game.refusal(position, move):
        raise IllegalMoveError(reason)
    return move


def _showing(table: Table, what: Card | Rank) -> list[Source]:
    cards = [what] if isinstance(what, Card) else sorted(of_rank(what))
    if places := [place for card in cards for place in places_of(table, card)]:
        return places
    raise IllegalMoveError(f"No {what if isinstance(what, Card) else what.word} is showing.")


def _sources(game: Game, table: Table, request: Request) -> list[Source]:
    if not isinstance(request.source, str):
        return _showing(table, request.source)
    size = None if request.size == "all" else request.size
    return [Source(pile, size) for pile in piles_named(game, request.source)]


def _targets(game: Game, table: Table, target: Place | Rank | None) -> Sequence[Pile]:
    if target is None or isinstance(target, str):
        return list(game.piles) if target is None else piles_named(game, target)
    places = _showing(table, target)
    if tops := [place.pile for place in places if place.size == 1]:
        return tops
    pile, size = places[0]
    card = table[pile][-(size or 1)]
    raise IllegalMoveError(f"Nothing can go on {card}: {table.top(pile)} tops {pile}.")


def _to_the_first_kind_of_place(table: Table, moves: list[Move]) -> list[Move]:
    kinds = {
        move: _kind_of_place(table, table.piles[move.target])
        for move in moves
        if not table.piles[move.source].kind.home
    }
    first = min(kinds.values(), default=None)
    moves = [move for move, kind in kinds.items() if kind == first]
    return _longest(moves) if first == _SPACE else moves


def _kind_of_place(table: Table, pile: Pile) -> int:
    if pile.kind.home or (pile.kind.removes_pairs and table[pile]):
        return _HOME
    if pile.letter == "c":
        return _CELL
    takes_any = isinstance(pile.kind.build, Anything)
    return _CARD if table[pile] or takes_any or pile.letter == "w" else _SPACE


def _longest(moves: list[Move]) -> list[Move]:
    longest = {move.source: move.size for move in sorted(moves, key=lambda move: move.size)}
    return [move for move in moves if move.size == longest[move.source]]


def _sort_of_place(table: Table, pile: Pile) -> Hashable:
    kind = pile.kind
    if pile._referee.has_own_drop:
        return pile
    if isinstance(kind, Foundations):
        return tuple(cards_to_come(table, pile))
    if table[pile] or kind.layout in (Layout.GRID, Layout.PYRAMID):
        return pile
    return kind, table.wanted(pile)


def _choose(table: Table, choices: list[Move]) -> str:
    def described(move: Move) -> str:
        top = table.top(move.target)
        group = f"{span(table[move.source][-move.size :])} " if len(heads) > 1 else ""
        return f"{move} ({group}{f'onto {top}' if top else 'to a space'})"

    heads = {table[move.source][-move.size] for move in choices}
    subject = f"{next(iter(heads))} has" if len(heads) == 1 else "That fits"
    if len(choices) > _CHOICES_NAMED:
        return f"{subject} {len(choices)} moves, such as {described(choices[0])}. m lists them."
    return f"{subject} {len(choices)} moves. Type {listed(map(described, choices), 'or')}."
