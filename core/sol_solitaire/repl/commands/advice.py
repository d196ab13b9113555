"""Commands that ask a solver plugin."""

from sol_solitaire.model.errors import IllegalMoveError, InvalidMoveError
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.advice import home_moves
from sol_solitaire.repl.commands.declare import Context, command
from sol_solitaire.repl.reply import Reply
from sol_solitaire.text.echo import described


@command("hint", "h", in_files=True)
def hint(session: Context, reply: Reply) -> None:
    """suggest a move"""
    play = session.play
    reply.hint = advice.hint(play)
    play.hints += play.status == "playing"
    if move := reply.hint.move:
        what = described(play.game, play.position, move, spoken=session.screen.spoken)
        reply.said.append(f"Type {move} ({what}). {reply.hint.reason}".rstrip())
    else:
        reply.said.append(reply.hint.reason)


@command("auto [all]", "a", in_files=False)
def auto(session: Context, reply: Reply, which: str = "safe") -> None:
    """send safe cards home"""
    play, everything = session.play, which.lower() == "all"
    if not everything and which.lower() != "safe":
        raise InvalidMoveError("That is typed as: auto, or auto all")
    session.make(moves := home_moves(play.game, play.position, everything), reply)
    if not moves:
        more = not everything and home_moves(play.game, play.position, True)
        safely = " safely. auto all sends every card that fits" if more else ""
        reply.said.append(f"No card can go home{safely}.")


@command("finish", in_files=False)
def finish(session: Context, reply: Reply) -> None:
    """play out a sure win"""
    play = session.play
    if not (moves := advice.sure_win(play.game, play.position)):
        won = play.status == "won"
        raise IllegalMoveError("The game is already won." if won else "The win is not sure yet.")
    session.make(moves, reply)
