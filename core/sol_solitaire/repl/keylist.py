"""The list of keys beside the board."""

from sol_solitaire.model.moves import DEAL
from sol_solitaire.play import Play
from sol_solitaire.repl.enter import enter_move
from sol_solitaire.text.echo import deal_words


def key_list(play: Play) -> list[str]:
    """The few keys that a newcomer needs."""
    game = play.game
    table = game.table(play.position)
    lines = []
    if move := enter_move(play):
        lines.append(("Enter", deal_words(game, table) if move == DEAL else "make the move"))
    elif not game.refusal(play.position, DEAL):
        lines.append(("d", deal_words(game, table)))
    piles = [game.piles[name] for name in ("w", "r", "t2") if name in game.piles]
    sources = [pile.name.lstrip("t") for pile in piles if not pile.covered_by]
    lines.append(("  ".join(sources), "play that pile's card"))
    if "t3" in game.piles and game.piles["t3"] in game.piles["t1"].sources:
        first = game.piles["t1"]
        lines.append(("3 1" if first.kind.build and not first.covered_by else "", "t3 onto t1"))
    lines.append(("js", "play a card by name"))
    return [
        *(f"{keys:7} {action}" for keys, action in lines if keys),
        "u undo   h hint   m moves",
        "rules    ? help   q quit",
    ]
