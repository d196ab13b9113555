"""Writing position text and move files."""

from collections.abc import Iterable, Mapping

from sol_solitaire.model.moves import Move
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game


def options_text(options: Mapping[str, str]) -> str:
    """`draw=1 redeals=2`."""
    return " ".join(f"{name}={value}" for name, value in options.items())


def position_fields(position: Position) -> dict[str, int | str]:
    """Its counts, and each pile from bottom to top with its face-down cards in brackets."""
    counts = {"redeals": position.redeals, "shuffle": position.shuffle_key}
    piles = {name: " ".join(map(repr, cards)) for name, cards in position.items()}
    return {name: value for name, value in (counts | piles).items() if value is not None}


def position_text(game: Game, position: Position, seed: int | None = None) -> str:
    """A position in full, with the seed that it came from."""
    return _fields(_deal(game, seed) | position_fields(position))


def move_file(
    game: Game, opening: Position, moves: Iterable[Move] = (), seed: int | None = None
) -> str:
    """A file that `sol run` replays. It lists the piles only where the seed does not give them."""
    dealt = is_dealt(game, opening, seed)
    header = _fields(_deal(game, seed)) if dealt else position_text(game, opening, seed)
    return header + "".join(f"{move}\n" for move in moves)


def is_dealt(game: Game, position: Position, seed: int | None) -> bool:
    """Whether the position is the seed's opening."""
    return seed is not None and seed in game.type.seeds and game.deal(seed) == position


def _deal(game: Game, seed: int | None) -> dict[str, object]:
    return {"game": game.id, "options": options_text(game.options) or None, "seed": seed}


def _fields(fields: Mapping[str, object]) -> str:
    lines = (f"{key}: {value}".rstrip() for key, value in fields.items() if value is not None)
    return "".join(f"{line}\n" for line in lines)
