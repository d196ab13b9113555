"""Commands that ask a solver plugin."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

from sol_solitaire.model.errors import IllegalMoveError, InvalidMoveError
from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.phrases import counted
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.advice import home_moves
from sol_solitaire.repl.commands.declare import Context, command
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.reply import Reply
from sol_solitaire.rules.game import Game
from sol_solitaire.text.echo import described
from sol_solitaire.text.fitting import flowed

_WATCH_SECONDS = 10
_LONGEST_FORCED = 1000
_SAMPLES = 24


@command("hint", "h", in_files=True)
def hint(session: Context, reply: Reply) -> None:
    """suggest a move"""
    play = session.play
    reply.hint = hint = session.hint()
    if not hint.move:
        reply.said.append(hint.reason)
        return
    deals = sum(1 for _ in takewhile(DEAL.__eq__, [hint.move, *hint.plan]))
    if deals > 1 and not session.strict:
        reply.hinted_line = typed = f"deal {deals}"
    else:
        what = described(play.game, play.position, hint.move, spoken=session.display.spoken)
        reply.hinted_line, typed = str(hint.move), f"{hint.move} ({what})"
    reply.said.append(f"Type {typed}. {hint.reason}".rstrip())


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
    if not (moves := advice.sure_win(play.game, play.position) or _forced_in_any_case(play)):
        won = play.status == "won"
        raise IllegalMoveError("The game is already won." if won else "The win is not sure yet.")
    session.make(moves, reply)


@command("watch", in_files=False)
def watch(session: Context, reply: Reply) -> None:
    """see the solver win"""
    play = session.play
    if play.status == "won":
        raise IllegalMoveError("The game is already won.")
    solution = advice.prove(play, _WATCH_SECONDS)
    play.assisted |= solution.verdict != "unknown"
    if solution.verdict == "unwinnable":
        raise IllegalMoveError("There is no win from here to watch.")
    if solution.verdict == "unknown":
        raise IllegalMoveError(f"No win was found in {_WATCH_SECONDS} seconds.")
    play.proofs.is_shown = True
    reply.win = solution.moves
    reply.said.append(f"The solver wins in {counted(len(reply.win), 'move')}.")
    if not session.for_a_person:  # A person's view shows the moves in its own way.
        reply.said += listed_win(reply.win, session.display)


def listed_win(moves: Sequence[Move], display: Display) -> list[str]:
    """The moves of a win, as lines that could be typed."""
    return flowed((f"{move};" for move in moves), display.size[0], " ")


def _forced_in_any_case(play: Play) -> list[Move]:
    """The rest of a game that has no choice left in it, however its unseen cards may lie."""
    game, position = play.game, play.position
    slots = game.unseen(position)
    pool, dice = sorted(position[name][place].up for name, place in slots), Random(0)
    for key in range(_SAMPLES if slots or game.rules.reshuffles else 1):
        cards = dict(zip(slots, dice.sample(pool, len(pool)), strict=True))
        sample = game.rearranged(position, cards)
        if game.rules.reshuffles:
            sample = replace(sample, shuffle_key=key)
        if not _forced(game, sample)[1]:
            return []
    return _forced(game, position)[0]


def _forced(game: Game, position: Position) -> tuple[list[Move], bool]:
    """The moves before the next choice, and whether they end the game, won or lost."""
    path: dict[Position, Move] = {}
    while len(moves := game.moves(position)) == 1 and position not in path:
        if len(path) == _LONGEST_FORCED:
            break
        path[position] = moves[0]
        position = game.play(position, moves[0])
    return list(path.values()), not moves
