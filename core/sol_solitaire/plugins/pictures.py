"""A position or a play as a notebook shows it. No unseen card is in the picture."""

from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.manager import instance_of, plugins
from sol_solitaire.text.board import Frame, draw
from sol_solitaire.text.movefile import options_text
from sol_solitaire.text.sight import sight_of

_TALL_ENOUGH = 200


def forms_of(shown: Position | Play) -> dict[str, str]:
    """The plain board, and a plugin's picture if there is one, each under its MIME type."""
    if isinstance(shown, Play):
        play, score = shown, shown.score
    elif game := getattr(shown._indexes, "game", None):
        play, score = Play(game, None, shown), None
    else:
        return {"text/plain": str(shown)}
    game, seed, moves = play.game, play.seed if play.from_seed else None, len(play.turns)
    frame = Frame(height=_TALL_ENOUGH, seed=seed, move_count=moves, score=score)
    words = (
        game.title,
        options_text(game.changed_options),
        seed is not None and f"deal {seed}",
        shown is play and f"move {moves}",
        score is not None and f"score {score}",
        play.status != "playing" and play.status,
    )
    picture = plugins().first(
        "sol_picture",
        instance_of(str),
        sight=sight_of(game, play.position),
        opening=sight_of(game, game.deal(game.type.seeds[0])),
        title="  ".join(word for word in words if word),
    )
    plain = {"text/plain": "\n".join(draw(game, play.position, frame))}
    return plain | ({"image/svg+xml": picture} if picture else {})
