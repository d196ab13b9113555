"""Writing a deal: only in keys that Solvitaire reads, and only if it reads back as it was."""

import json

from sol_solitaire import JOKER, Card, Game, Position, SolError, Suit
from sol_tool_solvitaire.reading import hole_of, is_a_line, read_deal, rows_of


def write_deal(game: Game, position: Position) -> str:
    """The deal as one line of JSON."""

    def lists(letter: str) -> list[list[str]]:
        piles = (cards for name, cards in position.items() if name[0] == letter and name != hole)
        return [[_name(card if letter == "t" else card.up) for card in cards] for cards in piles]

    def joined(letter: str) -> list[str]:
        return [name for names in lists(letter) for name in names]

    hole = hole_of(game)
    parts: dict[str, object] = {
        "tableau piles": lists("t"),
        "foundations": joined("f") if len(lists("f")) == len(Suit) else [],
        "hole": hole and position[hole] and _name(position[hole][-1]),
        "stock": joined("s"),
        "waste": joined("w"),
        "reserve": joined("r"),
    }
    if is_a_line(game):
        parts = {"accordion": joined("t") + joined("s")[::-1]}
    elif rows := rows_of(game):
        parts = {"sequences": [["".join(map(_name, position[p])) for p in row] for row in rows]}
    text = json.dumps({key: value for key, value in parts.items() if value}) + "\n"
    refusal = SolError(f"Solvitaire's JSON cannot hold this position of {game.title}.")
    try:
        read_back = read_deal(game, text)
    except SolError as error:
        raise refusal from error
    # Its foundations are one list, which it sorts onto a pile for each suit.
    loses_foundations = joined("f") and not parts.get("foundations")
    if read_back != position or loses_foundations or JOKER in game.rules.pack:
        raise refusal
    return text


def _name(card: Card) -> str:
    return card.rank.symbol + (card.suit if card.face_up else card.suit.lower())
