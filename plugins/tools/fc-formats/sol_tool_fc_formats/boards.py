"""Boards: a line for each column, under optional lines for foundations, cells and the stock."""

import re

from sol_solitaire import Card, FileError, Game, Position, Rank, SolError, Suit
from sol_tool_fc_formats.lines import CARD, LABELLED, Line, lines_of, without_titles
from sol_tool_fc_formats.rows import CardLine, columns_of

_SUIT_HEIGHT = re.compile(r"([cdhs])-(10|[0-9atjqk])", re.IGNORECASE)
_COUNT = re.compile(r"^# (redeals|shuffle): ([0-9]{1,16})$", re.MULTILINE)
_CELL_WIDTH = 4

Piles = dict[str, list[Card]]


def read_board(game: Game, text: str) -> Position:
    """The position on a board. A blank line among the columns is an empty one."""
    piles: Piles = {}
    tableau: list[CardLine] = []
    for line in without_titles(list(lines_of(text)), _is_title):
        try:
            if labelled := LABELLED.fullmatch(line.text):
                piles |= _labelled_piles(game, labelled[1].lower(), labelled[2])
            else:
                tableau.append(CardLine(*line, _cards(line.text.lstrip().removeprefix(":"))))
        except ValueError as error:
            raise FileError("", line.number, str(error)) from error
    if not any(line.cards for line in tableau) and not piles:
        raise FileError("", None, "It holds no board in fc-solve's format.")
    if "t1" not in game.piles:
        raise _cannot_hold(game)
    piles |= {f"t{number}": cards for number, cards in enumerate(columns_of(game, tableau), 1)}
    counts = {name: int(count) for name, count in _COUNT.findall(text)}
    filled = {name: cards for name, cards in piles.items() if cards}
    return game.position(filled, counts.get("redeals"), counts.get("shuffle", 0))


def write_board(game: Game, position: Position) -> str:
    """The board that fc-solve reads, or black-hole-solver. It must read back as the position."""
    if any(pile.letter not in "cfstw" for pile in game.piles) or "f5" in game.piles:
        raise _cannot_hold(game)
    lines = []
    if "s" in game.piles:
        lines.append(" ".join(["Talon:", *(_name(card.up) for card in reversed(position["s"]))]))
    if len(foundations := [pile for pile in game.piles if pile.letter == "f"]) == len(Suit):
        tops = filter(None, (position.top(pile.name) for pile in foundations))
        heights = dict.fromkeys(Suit, "0") | {card.suit: _name(card)[0] for card in tops}
        lines.append("Foundations: " + " ".join(f"{suit}-{top}" for suit, top in heights.items()))
    elif (lone := _lone_pile(game)) in game.piles and position[lone]:
        lines.append(" ".join(["Foundations:", *map(_name, position[lone])]))
    if cells := [position.top(pile.name) for pile in game.piles if pile.letter == "c"]:
        lines.append("Freecells: " + " ".join(_name(card) if card else "-" for card in cells))
    for name, cards in position.items():
        if name[0] == "t":
            lines.append(" ".join([":", *map(_name, cards)]))
    # The format has no place for these, and the solvers stop reading at the last pile.
    if position.redeals != (game.rules.redeals or None):
        lines.append(f"# redeals: {position.redeals}")
    if position.shuffle_key:
        lines.append(f"# shuffle: {position.shuffle_key}")
    text = "\n".join(lines) + "\n"
    try:
        read_back = read_board(game, text)
    except SolError as error:
        raise _cannot_hold(game) from error
    if not same_cards(read_back, position):
        raise _cannot_hold(game)
    return text


def same_cards(one: Position, other: Position) -> bool:
    """Whether two positions differ only in the order of their foundations, which is never said."""

    def piles(position: Position) -> list[tuple[str, str]]:
        return sorted(("f" if n[0] == "f" else n, repr(cards)) for n, cards in position.items())

    return piles(one) == piles(other)


def _cannot_hold(game: Game) -> SolError:
    return SolError(f"fc-solve's boards cannot hold the piles of {game.title}.")


def _is_title(line: Line) -> bool:
    """A line that is not mostly cards. A pile that was taken for one shows as missing cards."""
    if line.text.lstrip().startswith(":"):
        return False
    if labelled := LABELLED.fullmatch(line.text):
        # A title may start with the game's name, which is also a label.
        words = Line(0, labelled[2]).words
        has_cards = any(CARD.fullmatch(word) or _SUIT_HEIGHT.fullmatch(word) for word in words)
        return labelled[1].lower() == "freecell" and not has_cards
    return 2 * sum(bool(CARD.fullmatch(word)) for word in line.words) <= len(line.words)


def _labelled_piles(game: Game, label: str, text: str) -> Piles:
    if label == "talon":
        return {"s": [card.down for card in reversed(_cards(text))]}
    if not label.startswith("found"):
        return _cells(text)
    if _SUIT_HEIGHT.search(text):
        return _foundations(text)
    return {_lone_pile(game): _cards(text.replace("-", ""))}


def _lone_pile(game: Game) -> str:
    """The pile that is meant where the foundations are given as cards."""
    return "w" if "w" in game.piles else "f1"


def _name(card: Card) -> str:
    name = str(card.up).replace("10", "T")
    return name if card.face_up else f"<{name}>"


def _card(word: str) -> Card:
    return Card.parse(re.sub(r"^(\[?)1(?!0)", r"\1A", word.replace("<", "[").replace(">", "]")))


def _cards(text: str) -> list[Card]:
    return [_card(word) for word in Line(0, text).words]


def _cells(text: str) -> Piles:
    words = list(re.finditer(r"\S+", text))
    # fc-solve prints an empty cell as blanks, so that only a card's column says which it is in.
    in_columns = all(word[0] != "-" and word.end() % _CELL_WIDTH == 0 for word in words)
    return {
        f"c{word.end() // _CELL_WIDTH if in_columns else place}": [_card(word[0])]
        for place, word in enumerate(words, 1)
        if word[0] not in ("-", "*")
    }


def _foundations(text: str) -> Piles:
    piles: Piles = {}
    for word in Line(0, text).words:
        if not (item := _SUIT_HEIGHT.fullmatch(word)):
            raise ValueError(f'"{word}" is not a foundation, such as H-6.')
        suit = Suit(item[1].upper())
        height = 0 if item[2] == "0" else _card(item[2] + suit).rank
        piles[f"f{[*Suit].index(suit) + 1}"] = [Card(rank, suit) for rank in Rank if rank <= height]
    return piles
