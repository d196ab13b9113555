"""Boards: a line for each column, under optional lines for foundations, cells and the stock."""

import re

from sol_solitaire import Card, FileError, Game, Position, Rank, SolError, Suit

_LABELLED = re.compile(r"\s*(foundations?|founds?|freecells?|fc|talon)\s*:(.*)", re.IGNORECASE)
_SUIT_HEIGHT = re.compile(r"([cdhs])-(10|[0-9atjqk])", re.IGNORECASE)
_CELL_WIDTH = 4

Piles = dict[str, list[Card]]


def read_board(game: Game, text: str) -> Position:
    """The position on a board. A blank line among the columns is an empty one."""
    piles: Piles = {}
    columns: list[list[Card] | None] = []
    top_alone = None
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.lstrip().startswith("#"):
                continue
            if not (labelled := _LABELLED.fullmatch(line)):
                columns.append(_cards(line.lstrip().removeprefix(":")) if line.strip() else None)
            elif labelled[1].lower() == "talon":
                piles["s"] = [card.down for card in reversed(_cards(labelled[2]))]
            elif not labelled[1].lower().startswith("found"):
                piles |= _cells(labelled[2])
            elif _SUIT_HEIGHT.search(labelled[2]):
                piles |= _foundations(labelled[2])
            else:
                top_alone = _cards(labelled[2].replace("-", ""))
        except ValueError as error:
            raise FileError("", number, str(error)) from error
    # Blank lines at either end are only columns if the game has room for them.
    while columns and columns[-1] is None:
        columns.pop()
    while len(columns) > len(game.piles.select("t")) and None in columns:
        columns.remove(None)
    piles |= {f"t{number}": cards or [] for number, cards in enumerate(columns, 1)}
    if top_alone:
        piles["w" if "w" in game.piles else "f1"] = top_alone
    return game.position({name: cards for name, cards in piles.items() if cards})


def write_board(game: Game, position: Position) -> str:
    """The board that fc-solve reads."""
    if any(pile.letter not in "cft" for pile in game.piles) or len(game.piles.select("f")) != 4:
        raise SolError(f"fc-solve's boards cannot hold the piles of {game.title}.")
    tops = filter(None, (position.top(pile.name) for pile in game.piles.select("f")))
    heights = dict.fromkeys(Suit, "0") | {card.suit: _name(card)[0] for card in tops}
    cells = [position.top(pile.name) for pile in game.piles.select("c")]
    lines = ["Foundations: " + " ".join(f"{suit}-{height}" for suit, height in heights.items())]
    if cells:
        lines.append("Freecells: " + " ".join(_name(card) if card else "-" for card in cells))
    for pile in game.piles.select("t"):
        lines.append(" ".join([":", *map(_name, position[pile.name])]))
    return "\n".join(lines) + "\n"


def _name(card: Card) -> str:
    name = str(card.up).replace("10", "T")
    return name if card.face_up else f"<{name}>"


def _card(word: str) -> Card:
    return Card.parse(re.sub(r"^(\[?)1(?!0)", r"\1A", word.replace("<", "[").replace(">", "]")))


def _cards(text: str) -> list[Card]:
    return [_card(word) for word in text.split()]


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
    for word in text.split():
        if not (item := _SUIT_HEIGHT.fullmatch(word)):
            raise ValueError(f'"{word}" is not a foundation, such as H-6.')
        suit = Suit(item[1].upper())
        height = 0 if item[2] == "0" else _card(item[2] + suit).rank
        piles[f"f{[*Suit].index(suit) + 1}"] = [Card(rank, suit) for rank in Rank if rank <= height]
    return piles
