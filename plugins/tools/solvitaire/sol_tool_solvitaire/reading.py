"""Reading a deal. Every list runs from bottom to top."""

import json
import re
from collections.abc import Sequence

from sol_solitaire import Card, FileError, Game, Layout, Pile, Position, SolError

Piles = dict[str, list[Card]]

_KEYS = ["tableau piles", "foundations", "hole", "stock", "waste", "reserve", "cells"]
_KEYS += ["accordion", "sequences"]
_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


def read_deal(game: Game, text: str) -> Position:
    """The position of a deal. The game's own opening supplies what the format leaves unsaid."""
    opening = game.deal(game.type.seeds[0])
    piles: Piles = {}
    deal = _deal_in(text)
    if deal.keys() == {"accordion"} and is_a_line(game):
        cards = _cards("accordion", deal["accordion"])
        if sorted(cards) == sorted(game.rules.pack):
            return game.deal_from(cards)
    for key, value in deal.items():
        if key == "tableau piles":
            piles |= _tableau(game, opening, _list(key, value))
        elif key in ("accordion", "sequences"):
            piles |= _places(game, key, value)
        elif key == "foundations":
            piles |= _foundations(game, _list(key, value))
        elif key == "hole":
            piles[hole_of(game) or "hole"] = _cards(key, [value])
        elif key == "stock":
            piles["s"] = [card.down for card in _cards(key, value)]
        elif key == "cells":
            piles |= _one_each("c", key, value)
        elif key == "reserve":
            piles |= _one_each("r", key, value) if "r1" in game.piles else _reserve(opening, value)
        elif cards := _cards(key, value):
            piles["w"] = cards
    piles = {name: cards for name, cards in piles.items() if cards}
    return game.position(piles | _laid_out(opening, piles))


def hole_of(game: Game) -> str | None:
    """The one pile that every card is played to, in a game that has such."""
    if "f1" in game.piles:
        return None if "f2" in game.piles else "f1"
    return "w" if "w" in game.piles and game.piles["w"].kind.build else None


def is_a_line(game: Game) -> bool:
    """Whether the game's cards lie in one line, as in Accordion."""
    return "t1" in game.piles and game.piles["t1"].kind.layout is Layout.LINE


def rows_of(game: Game) -> list[Sequence[Pile]]:
    """The rows of a game that is nothing but a grid, as Gaps is; or none."""
    piles = game.piles.select("t")
    if len(piles) < len(game.piles) or piles[0].kind.layout is not Layout.GRID:
        return []
    across = piles[0].kind.columns
    return [piles[start : start + across] for start in range(0, len(piles), across)]


def _deal_in(text: str) -> dict[str, object]:
    """The object in the text, which may have a title and a fence round it."""
    if not (start := re.search(r'\{\s*["}]|^[^\S\n]*\{', text, re.MULTILINE)):
        raise FileError("", None, "It holds no JSON object, so it is not a deal of Solvitaire's.")
    try:
        decoder = json.JSONDecoder(object_pairs_hook=_known_keys)
        deal, end = decoder.raw_decode(text, text.index("{", start.start()))
    except json.JSONDecodeError as error:
        cause = f"This is not JSON, at column {error.colno}: {error.msg}."
        raise FileError("", error.lineno, cause) from error
    except (RecursionError, ValueError) as error:
        raise FileError("", None, "Its JSON is too deep, or a number too long.") from error
    if more := re.compile(r'\{\s*"').search(text, end):
        line = text.count("\n", 0, more.start()) + 1
        raise FileError("", line, "A second deal starts here. Give each a file of its own.")
    return dict(deal)


def _known_keys(pairs: Sequence[tuple[str, object]]) -> dict[str, object]:
    deal: dict[str, object] = {}
    for written, value in pairs:
        key = " ".join(re.split(r"[\s_-]+", written.strip().lower()))
        key = "foundations" if key == "foundation" else key  # As some programs write it.
        if key not in _KEYS:
            raise SolError(
                f'sol cannot read the key "{written[:30]}". It reads {", ".join(_KEYS)}.'
            )
        if key in deal:
            raise SolError(f'"{key}" is given twice.')
        deal[key] = value
    return deal


def _list(key: str, value: object) -> list[object]:
    if not isinstance(value, list):
        raise SolError(f'In "{key}", a list is needed in place of {json.dumps(value)[:30]}.')
    return value


def _cards(key: str, value: object, *, by_case: bool = False) -> list[Card]:
    cards = []
    for item in _list(key, value):
        if item == "":  # An empty place.
            continue
        name = item.strip() if isinstance(item, str) else ""
        try:
            card = Card.parse(_NUMBERED_RANKS.get(name[:-1], name[:-1]) + name[-1:])
        except ValueError:
            raise SolError(f'In "{key}", {json.dumps(item)[:30]} is not a card.') from None
        cards.append(card.down if by_case and name[-1].islower() else card)
    return cards


def _one_each(letter: str, key: str, value: object) -> Piles:
    places = enumerate(_list(key, value), 1)
    return {f"{letter}{number}": _cards(key, [item or ""]) for number, item in places}


def _places(game: Game, key: str, value: object) -> Piles:
    """The cards of a line, or of a grid's rows."""
    if key == "accordion" and is_a_line(game):
        return _one_each("t", key, value)
    rows = [_list(key, row) for row in _list(key, value)] if key == "sequences" else []
    if not rows or [*map(len, rows)] != [*map(len, rows_of(game))]:
        raise SolError(f'"{key}" does not have the shape of {game.title}.')
    places = _one_each("t", key, [item for row in rows for item in row])
    # The cards that are put away to make the gaps may still be there.
    return {name: cards for name, cards in places.items() if {*cards} <= {*game.rules.pack}}


def _tableau(game: Game, opening: Position, lists: list[object]) -> Piles:
    dealt = [cards for name, cards in opening.items() if name[0] == "t"]
    if len(lists) != len(dealt):
        raise SolError(f"It has {len(lists)} tableau piles, but {game.title} has {len(dealt)}.")
    # Where every card is dealt face up, the case of a suit means nothing.
    hides = any(not card.face_up for cards in dealt for card in cards)
    piles = [_cards("tableau piles", each, by_case=hides) for each in lists]
    if any(piles) and not any(card.face_up for cards in piles for card in cards):
        raise SolError("Every suit in the tableau is in lower case, which means face down.")
    return {f"t{number}": cards for number, cards in enumerate(piles, 1)}


def _foundations(game: Game, items: list[object]) -> Piles:
    if any(isinstance(item, list) for item in items):
        items = [item or [] for item in items]
        piles = [_cards("foundations", item) for item in items]
    else:
        cards = _cards("foundations", items)
        suits = dict.fromkeys(card.suit for card in cards)
        piles = [[card for card in cards if card.suit is suit] for suit in suits]
    # Solvitaire has a place for each suit, but sol reads a base rank from the first foundation.
    if len({pile.kind for pile in game.piles if pile.letter == "f"}) == 1:
        piles = list(filter(None, piles))
    return {f"f{number}": cards for number, cards in enumerate(piles, 1)}


def _reserve(opening: Position, value: object) -> Piles:
    cards = _cards("reserve", value)
    if not all(card.face_up for card in opening.cards_in("r")):
        return {"r": [*(card.down for card in cards[:-1]), *cards[-1:]]}
    return {"r": cards}


def _laid_out(opening: Position, piles: Piles) -> Piles:
    """The cards that every deal starts with at home, if the file has left out just those."""
    home = {name: list(cards) for name, cards in opening.items() if name[0] == "f" and cards}
    given = [card.up for cards in (piles | home).values() for card in cards]
    whole = sorted(given) == sorted(card.up for cards in opening.cards for card in cards)
    return home if whole and not any(name[0] == "f" for name in piles) else {}
