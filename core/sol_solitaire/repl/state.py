"""A play as the JSON protocol gives it."""

from collections.abc import Iterable

from sol_solitaire.model.errors import AmbiguousMoveError, MoveError, SolError
from sol_solitaire.model.moves import Turn
from sol_solitaire.play import Play
from sol_solitaire.text.plain import printable


def state_of(play: Play, played: Iterable[Turn] = ()) -> dict[str, object]:
    """Everything that a bot may know."""
    game, position = play.game, play.position
    moves = game.moves(position)
    return {
        "ok": True,
        "game": game.id,
        "options": game.options,
        "seed": play.seed,
        "status": "playing" if moves else play.status,
        "redeals": position.redeals,
        "score": play.score,
        "move_count": len(play.turns),
        "repeats": play.repeats,
        "played": [str(turn.move) for turn in played],
        "piles": {name: list(map(str, cards)) for name, cards in position.items()},
        "moves": list(map(str, moves)),
    }


def refusal_of(error: SolError) -> dict[str, object]:
    """What a refusal adds to the state."""
    kind = error.kind if isinstance(error, MoveError) else "invalid"
    choices = {"choices": error.choices} if isinstance(error, AmbiguousMoveError) else {}
    return {"ok": False, "error": printable(str(error)), "error_kind": kind, **choices}
