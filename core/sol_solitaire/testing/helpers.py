"""Setting up the positions and plays that a game's tests need."""

from collections import Counter
from os import PathLike
from pathlib import Path

from sol_solitaire.cli.positionfile import replayed
from sol_solitaire.host import files
from sol_solitaire.host.play import Play
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.text.header import parse_cards


def arrange(game: Game, *, rest: str = "s", redeals: int | None = None, **piles: str) -> Position:
    """A position from a few piles, as `t1="[KD] 7S"`. All other cards lie face down in `rest`."""
    cards = {name: parse_cards(text) for name, text in piles.items()}
    placed = Counter(card.up for pile in cards.values() for card in pile)
    if others := tuple(card.down for card in (Counter(game.rules.pack) - placed).elements()):
        cards[rest] = others + cards.get(rest, ())
    return game.arrange(cards, redeals)


def replay(path: str | PathLike[str]) -> Play:
    """The play in a move file, as `sol run` replays it. Raises FileError at its first bad line."""
    return replayed(files.read_text(Path(path)), str(path))
