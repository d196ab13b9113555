"""Setting up the positions and plays that a game's tests need."""

from collections import Counter
from itertools import groupby
from os import PathLike
from pathlib import Path

from sol_solitaire.model.cards import Cards, parse_cards
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.repl.script import replayed
from sol_solitaire.rules.game import Game
from sol_solitaire.storage import files


def arrange(game: Game, *, rest: str = "s", redeals: int | None = None, **piles: str) -> Position:
    """A position from a few piles, as `t1="[KD] 7S"`. All other cards lie face down in `rest`."""
    cards = {name: parse_cards(text) for name, text in piles.items()}
    placed = Counter(card.up for pile in cards.values() for card in pile)
    if others := tuple(card.down for card in (Counter(game.rules.pack) - placed).elements()):
        cards[rest] = others + cards.get(rest, ())
    return game.position(cards, redeals)


def outline(position: Position) -> str:
    """How many cards each pile has, with those face down in brackets: `s [31], t1-t4 [2]+1`."""

    def shape(pile: tuple[str, Cards]) -> tuple[str, str]:
        sides = groupby(pile[1], key=lambda card: card.face_up)
        counts = (f"{len([*run])}" if up else f"[{len([*run])}]" for up, run in sides)
        return pile[0][0], "+".join(counts) or "0"

    parts = []
    for (_, counts), alike in groupby(position.items(), key=shape):
        first, *others = (name for name, _ in alike)
        parts.append(f"{first}-{others[-1]} {counts}" if others else f"{first} {counts}")
    return ", ".join(parts)


def replay(path: str | PathLike[str], game: str | PathLike[str] | None = None) -> Play:
    """The play in a move file, as `sol run` replays it. Raises FileError at its first bad line."""
    return replayed(files.read_text(Path(path)), str(path), game)
