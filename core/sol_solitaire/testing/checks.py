"""What must hold in every position of every game. Each check raises BreachError."""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from traceback import walk_tb

import tomli_w

from sol_solitaire.model.cards import CARD_NAMES, Card
from sol_solitaire.model.errors import IllegalMoveError, SolError
from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.phrases import listed
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.faults import cause_of
from sol_solitaire.repl.json import state_of
from sol_solitaire.rules.game import Game, Slot
from sol_solitaire.rules.overrides import is_sols
from sol_solitaire.rules.validation import misplaced
from sol_solitaire.storage import files
from sol_solitaire.storage.saves import Save, table_of
from sol_solitaire.text import speech
from sol_solitaire.text.board import Frame, draw
from sol_solitaire.text.echo import echo
from sol_solitaire.text.header import read_header
from sol_solitaire.text.lines import split_lines
from sol_solitaire.text.movefile import position_text
from sol_solitaire.text.notation import read_move


class BreachError(Exception):
    """A broken promise, with the further move that shows it if there is one."""

    def __init__(self, cause: str, move: Move | None = None) -> None:
        super().__init__(cause)
        self.move = move


class CrashError(BreachError):
    """An exception from the game's code, with the last line of it that ran."""

    def __init__(self, error: Exception, move: Move | None = None) -> None:
        super().__init__(f"{move or 'it'} raises {located(error)}", move)
        self.__cause__ = error


def located(error: Exception) -> str:
    """An exception, with the last line of the game's code that ran."""
    frames = walk_tb(error.__traceback__)
    own = [(f.f_code, n) for f, n in frames if not is_sols(f.f_globals.get("__name__"))]
    return cause_of(error) + (f", in {own[-1][0].co_qualname} at line {own[-1][1]}" if own else "")


Check = Callable[[Play], None]


def cards_are_conserved(play: Play) -> None:
    """No card is lost or made."""
    game, position = play.game, play.position
    for move in game.moves(position) if game._may_misplace_cards else ():
        with suppress(IllegalMoveError):  # Another check reports that.
            if fault := misplaced(position.cards, game.table(game.play(position, move))):
                raise BreachError(f"{move} would {fault}", move)
    for turn in play.turns[-1:]:
        if fault := misplaced(turn.before.cards, game.table(position)):
            raise BreachError(f"the last move did {fault}")


def listed_moves_play(play: Play) -> None:
    """Every listed move can be played, and always with the same result."""
    game, position = play.game, play.position
    for move in game.moves(position):
        try:
            same = game.play(position, move) == game.play(position, move)
        except IllegalMoveError as error:
            raise BreachError(f"{move} is listed, but refused: {error}", move) from error
        except Exception as error:
            raise CrashError(error, move) from error
        if not same:
            raise BreachError(f"{move} has two results. To shuffle, use table.reshuffled()", move)


def score_is_kept(play: Play) -> None:
    """The score can be worked out after every move."""
    for move in play.game.moves(play.position) if play.game.rules.scoring else ():
        scores = []
        for _ in range(2):
            try:
                play.move(move)
            except Exception as error:
                raise BreachError(located(error), move) from error
            scores.append(play.score)
            play.undo()
        if scores[0] != scores[1]:
            cause = f"the score is {scores[0]}, and {scores[1]} after undo. Work it out from turns."
            raise BreachError(cause, move)


def redeals_are_counted(play: Play) -> None:
    """A deal that needs a redeal uses one up."""
    game, position = play.game, play.position
    needs_one = not game.refusal(position, DEAL) and game.refusal(
        replace(position, redeals=0), DEAL
    )
    after = game.play(position, DEAL) if needs_one else None
    takes_from_stock = after and len(after.cards_in("s")) < len(position.cards_in("s"))
    if after and after.redeals == position.redeals and not takes_from_stock:
        raise BreachError("this one does not. Call table.use_redeal() in deal().", DEAL)


def other_moves_are_refused(play: Play) -> None:
    """Every move that is not listed is refused, in words."""
    legal = set(play.game.moves(play.position))
    for move, reason in _refusals(play.game, play.position).items():
        if reason is None and move not in legal:
            raise BreachError(f"{move} is allowed, but not listed", move)
        if move not in legal and not (isinstance(reason, str) and reason.strip()):
            raise BreachError(f"{move} is refused with {reason!r}, which is not a reason", move)


def text_round_trips(play: Play) -> None:
    """Moves and positions read back as they were written."""
    game, position = play.game, play.position
    for move in game.moves(position)[:5]:
        if (read := read_move(game, position, str(move))) != move:
            raise BreachError(f"{move} reads back as {read}", move)
    try:
        header, _ = read_header(split_lines([position_text(game, position)], "text"), "text")
        if header.position(game) != position:
            raise BreachError("the position reads back as another")
    except SolError as error:
        raise BreachError(f"the position cannot be read back: {error}") from error


def saves_round_trip(play: Play) -> None:
    """A save opens with the same moves, position and score."""
    text = tomli_w.dumps({"format": files.FORMAT} | table_of(play))
    again, notice = Save.parse(text, "save").restore(play.game.type)
    if notice or (again.moves, again.score) != (play.moves, play.score):
        raise BreachError(notice or f"the score is {play.score}, but {again.score} after a save")


def board_fits(play: Play) -> None:
    """The board fits a window of 80 by 24."""
    frame = Frame(seed=play.seed, move_count=len(play.turns), score=play.score)
    lines = draw(play.game, play.position, frame)
    width = max(map(len, lines))
    if len(lines) > frame.height or width > frame.width:
        raise BreachError(f"it is {width} by {len(lines)}, not {frame.width} by {frame.height}")


def unseen_cards_change_no_move(play: Play) -> None:
    """Rearranging unseen cards changes no legal move."""
    game, position = play.game, play.position
    moves = set(game.moves(position))
    for other in _rearrangements(game, position, game.unseen(position)):
        for move in sorted(moves ^ set(game.moves(other))):
            raise BreachError(
                f"whether {move} is legal depends on cards that the player cannot see"
            )


def nothing_hidden_shows(play: Play) -> None:
    """No board, message or JSON line gives an unseen card away."""
    game, position = play.game, play.position
    unseen = game.unseen(position)
    shown = _all_that_shows(game, position)
    for other in _rearrangements(game, position, unseen):
        for what, text in _all_that_shows(game, other).items():
            if text != shown[what]:
                raise BreachError(f"{what} depends on unseen cards: {shown[what]}")


def echoes_name_only_seen_cards(play: Play) -> None:
    """A move's echo names no card that stayed hidden."""
    for turn in play.turns[-1:]:
        text = echo(play.game, turn)
        named = {
            CARD_NAMES.get(word.lower())
            for word in re.findall(r"\b[0-9AJQK]+[CDHS]\b|\bJK\b", text)
        }
        if hidden := named - _seen(play.game, turn.before) - _seen(play.game, turn.after):
            raise BreachError(f"the echo names {listed(hidden)}, which never showed: {text}")


QUICK: tuple[Check, ...] = (
    listed_moves_play,
    cards_are_conserved,
    score_is_kept,
    board_fits,
    echoes_name_only_seen_cards,
)
THOROUGH: tuple[Check, ...] = (
    other_moves_are_refused,
    text_round_trips,
    saves_round_trip,
    unseen_cards_change_no_move,
    nothing_hidden_shows,
)


@lru_cache(maxsize=2)
def _refusals(game: Game, position: Position) -> dict[Move, str | None]:
    table = game.table(position)
    moves = (
        Move(source.name, target.name, size)
        for source in game.piles
        if table[source]
        for size in range(1, min(source.kind.showing(table[source]) + 1, len(table[source])) + 1)
        for target in game.piles
    )
    # There are thousands, so whether the game is won is asked only once.
    why_not = game._refusal if game.rules.is_won(table) else game._why_not
    return {move: why_not(game.table(position), move) for move in (DEAL, *moves)}


def _all_that_shows(game: Game, position: Position) -> dict[str, object]:
    table = game.table(position)
    return {
        "the board": "\n" + "\n".join(draw(game, position, Frame())),
        "the JSON line": state_of(Play(game, game.type.seeds[0], position)),
        "the fair view": game.fair_view(position),
        "the spoken board": " ".join(speech.look(table, list(game.piles))),
        **{f"the answer to {move}": reason for move, reason in _refusals(game, position).items()},
    }


def _rearrangements(game: Game, position: Position, slots: list[Slot]) -> Iterator[Position]:
    cards = [position[pile][place] for pile, place in slots]
    if len(cards) > 1:
        random.Random(len(cards)).shuffle(cards)
        yield game.rearranged(position, dict(zip(slots, cards, strict=True)))
    if position.shuffle_key is not None:
        yield replace(position, shuffle_key=position.shuffle_key + 1)


def _seen(game: Game, position: Position) -> set[Card]:
    return {card for pile in game.piles for card in pile.kind.seen(position[pile.name])}
