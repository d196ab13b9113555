"""What a line that is still being typed may turn out to be."""

from sol_solitaire.model.errors import MoveError
from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.play import Play
from sol_solitaire.plugins.faults import trace
from sol_solitaire.plugins.prompt_commands import AddedCommand
from sol_solitaire.repl.commands import BY_NAME, built_in
from sol_solitaire.repl.session import Session
from sol_solitaire.rules.terms import Start
from sol_solitaire.storage.settings import PREFERENCES
from sol_solitaire.text.notation import distinct, read_move
from sol_solitaire.text.plain import printable


def offers(session: Session, line: str) -> tuple[str, list[str]]:
    """What follows the line's last `;`, and the commands and legal moves that start with it."""
    typed, play = line.rpartition(";")[2].lstrip().lower(), session.play
    known = [str(move) for move in play.game.moves(play.position)]
    if typed[:1].isdigit():
        known = [" ".join(word.lstrip("t") for word in offer.split()) for offer in known]
    elif typed.startswith("play "):
        from sol_solitaire.plugins.catalogue import to_complete

        known = [f"play {id}" for id in to_complete(typed.removeprefix("play "))]
    elif typed.startswith("config "):
        known = [f"config {name}" for name in PREFERENCES]
    elif " " in typed and (added := session.plugin_commands().get(name := typed.split()[0])):
        known = [f"{name} {each}" for each in _completions(added, play)]
    elif typed:
        known += [each.name for each in built_in(session)] + list(session.plugin_commands())
    return typed, [offer for offer in known if offer.lower().startswith(typed)]


def _completions(command: AddedCommand, play: Play) -> list[str]:
    try:
        return (
            [printable(str(each)) for each in command.completions(play)]
            if command.completions
            else []
        )
    except (Exception, SystemExit) as error:
        trace(error)  # A message would be drawn over the line that is being typed.
        return []


def means_one_move(session: Session, line: str) -> bool:
    """Whether the line is a move that no further key could turn into another, or into a command.

    A digit is taken for the start of a pile's name and never of a card's.
    """
    game, position, typed = session.play.game, session.play.position, line.lower().replace(" ", "")
    if not typed or any(name.startswith(typed) for name in (*BY_NAME, *session.plugin_commands())):
        return False
    try:
        read_move(game, position, line)
    except MoveError:
        return False
    rivals = 0
    for move in distinct(game.table(position), game.moves(position)):
        spellings = [str(move).replace(" ", ""), _in_digits(move)]
        if move != DEAL and not typed[0].isdigit():
            spellings.append(str(position[move.source][-move.size]).lower())
        rivals += any(spelling.startswith(typed) for spelling in spellings)
    return rivals == 1


def objection(session: Session, line: str) -> str | None:
    """Why no legal move starts with the line, if it is piles' numbers."""
    game, position, typed = session.play.game, session.play.position, line.replace(" ", "")
    if typed.isdigit() and not any(_in_digits(m).startswith(typed) for m in game.moves(position)):
        try:
            read_move(game, position, line)
        except MoveError as error:
            return str(error)
    return None


def is_whole_move(session: Session, line: str) -> bool:
    """Whether the line is as many piles' numbers as a move has, so that no digit can follow."""
    piles, typed = session.play.game.piles.select("t"), line.replace(" ", "")
    spellings = numbers = [pile.name.removeprefix("t") for pile in piles]
    if any(pile.kind.build or pile.kind.start is not Start.NEVER for pile in piles):
        spellings = [source + target for source in numbers for target in numbers]
    return {each for each in spellings if each.startswith(typed)} == {typed}


def _in_digits(move: Move) -> str:
    return "".join(word.removeprefix("t") for word in str(move).split())
