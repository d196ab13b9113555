"""Writing solutions, and only those that read back as the same moves."""

from collections.abc import Iterable, Sequence

from sol_solitaire import DEAL, Game, SolError, Turn
from sol_tool_fc_formats.boards import same_cards
from sol_tool_fc_formats.meaning import home_letter, plain_ending
from sol_tool_fc_formats.solutions import CELLS, read_steps

_MOVES_TO_A_LINE = 10
_MOST_PILES_IN_ONE_DIGIT = 9


def write_solution(game: Game, turns: Iterable[Turn]) -> str:
    """Standard notation; or sentences, if the game has a stock or more than nine tableau piles."""
    turns = list(turns)
    if not turns:
        return ""
    if "s" in game.piles or len(game.piles.select("t")) > _MOST_PILES_IN_ONE_DIGIT:
        text = "".join(f"{_sentence(game, turn)}\n" for turn in turns)
    else:
        text = _standard_notation(game, turns)
    ending = plain_ending(game, turns[0].before, read_steps(game, text))
    if ending is None or not same_cards(ending, turns[-1].after):
        raise SolError(f"fc-solve's notation cannot say which foundation of {game.title} is meant.")
    return text


def _standard_notation(game: Game, turns: Sequence[Turn]) -> str:
    words = []
    for turn in turns:
        source, target, size = move = turn.move
        if move == DEAL or not {source[0], target[0]} <= set("tcf"):
            raise _unsayable(game, turn)
        sizes = [other for other in game.moves(turn.before) if other[:2] == move[:2]]
        counted = size > 1 and (not turn.before[target] or len(sizes) > 1)
        words.append(
            _symbol(game, source) + _symbol(game, target) + (f"v{size:x}" if counted else "")
        )
    starts = range(0, len(words), _MOVES_TO_A_LINE)
    return "".join(" ".join(words[start : start + _MOVES_TO_A_LINE]) + "\n" for start in starts)


def _symbol(game: Game, name: str) -> str:
    number = game.piles[name].number
    return {"t": str(number), "f": "h"}.get(name[0]) or CELLS[number - 1]


def _sentence(game: Game, turn: Turn) -> str:
    source, target, size = turn.move
    if turn.move == DEAL and "s" in game.piles:
        return "Deal talon"
    places = {
        pile.name: f"{'stack' if pile.letter == 't' else 'freecell'} {pile.place}"
        for pile in game.piles
        if pile.letter in "tc"
    }
    if source not in places or not (target in places or target[0] == home_letter(game)):
        raise _unsayable(game, turn)
    cards = "a card" if size == 1 else f"{size} cards"
    return f"Move {cards} from {places[source]} to {places.get(target, 'the foundations')}"


def _unsayable(game: Game, turn: Turn) -> SolError:
    return SolError(f'fc-solve\'s notation cannot say the move "{turn.move}" of {game.title}.')
