"""Writing a deal, and only one that reads back as the same position."""

import json

from sol_solitaire import Card, Game, Position, SolError
from sol_tool_solvitaire.reading import hole_of, read_deal


def write_deal(game: Game, position: Position) -> str:
    """The deal as one line of JSON."""

    def lists(letter: str) -> list[list[str]]:
        piles = (cards for name, cards in position.items() if name[0] == letter and name != hole)
        return [[_name(card if letter == "t" else card.up) for card in cards] for cards in piles]

    def joined(letter: str) -> list[str]:
        return [name for names in lists(letter) for name in names]

    hole = hole_of(game)
    parts = {
        "tableau piles": lists("t"),
        "foundations": joined("f") and lists("f"),
        "hole": hole and position[hole] and _name(position[hole][-1]),
        "stock": joined("s"),
        "waste": joined("w"),
        "reserve": joined("r"),
        "cells": joined("c") and ["".join(names) for names in lists("c")],
    }
    text = json.dumps({key: value for key, value in parts.items() if value}) + "\n"
    refusal = SolError(f"Solvitaire's JSON cannot hold this position of {game.title}.")
    try:
        read_back = read_deal(game, text)
    except SolError as error:
        raise refusal from error
    if read_back != position:
        raise refusal
    return text


def _name(card: Card) -> str:
    return card.rank.symbol + (card.suit if card.face_up else card.suit.lower())
