"""`expect`, with which a move file tests a game."""

import re
from collections.abc import Sequence

from sol_solitaire.model.cards import Card, parse_cards
from sol_solitaire.model.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    SolError,
)
from sol_solitaire.play import Play
from sol_solitaire.repl.commands.declare import Context, command
from sol_solitaire.repl.commands.information import piles_of
from sol_solitaire.repl.reply import Reply
from sol_solitaire.rules.table import Pile
from sol_solitaire.text.notation import read_move
from sol_solitaire.text.plain import quoted
from sol_solitaire.text.syntax import parse_place

_UNSEEN = "??"


@command(
    "expect won|playing|stuck, score N, refused MOVE, PILE CARD or PILE is CARDS", in_files=True
)
def expect(session: Context, reply: Reply, what: str, *rest: str) -> None:
    """fail unless it is so"""
    play = session.play
    match what.lower(), [word.lower() for word in rest]:
        case "score", _:
            _score(play, " ".join(rest))
        case "refused", _:
            _refused(play, " ".join(rest))
        case "won" | "playing" | "stuck" as status, []:
            if play.status != status:
                raise IllegalMoveError(f"Expected {status}, but the game is {play.status}.")
        case _, []:
            raise InvalidMoveError(f"A game is won, playing or stuck, not {quoted(what)}.")
        case _, ["empty"] | ["is", "empty"]:
            _top(play, _pile(session, what), None)
        case _, ["is", _, *_]:
            _whole(play, _pile(session, what), " ".join(rest[1:]).replace(",", " ").split())
        case _, [top] if isinstance(card := parse_place(top), Card):
            _top(play, _pile(session, what), card)
        case _:
            raise InvalidMoveError(
                "expect takes one pile, and then a card or empty."
                f" For all its cards: expect {_pile(session, what)} is CARD CARD ..."
            )


def _pile(session: Context, name: str) -> Pile:
    pile, *others = piles_of(session, name)
    if others:
        raise InvalidMoveError(f"expect takes one pile, such as {pile}.")
    return pile


def _score(play: Play, number: str) -> None:
    if not re.fullmatch("[-+]?[0-9]{1,18}", number := re.sub("^[\u2013\u2212]", "-", number)):
        raise InvalidMoveError("That is typed as: expect score N")
    if play.score != int(number):
        actual = f"{play.game.title} keeps none" if play.score is None else f"it is {play.score}"
        raise IllegalMoveError(f"Expected a score of {number}, but {actual}.")


def _refused(play: Play, text: str) -> None:
    """Only the rules' refusal counts, so that a mistyped move cannot pass."""
    move, *words = re.split(r"(?i) because\b ?", text, maxsplit=1)
    if not move:
        raise InvalidMoveError("That is typed as: expect refused MOVE [because WORDS]")
    try:
        read_move(play.game, play.position, move)
    except AmbiguousMoveError:
        pass
    except IllegalMoveError as reason:
        if "".join(words).lower() in str(reason).lower():
            return
        raise IllegalMoveError(
            f"Expected {quoted(words[0])}, but the reason is: {reason}"
        ) from None
    raise IllegalMoveError(f"Expected {move} to be refused, but it is legal.")


def _top(play: Play, pile: Pile, wanted: Card | None) -> None:
    if (card := play.position.top(pile.name)) is not wanted:
        actual = f"it shows {card}" if card and card.face_up else "its top card is face down"
        expected = f"{wanted} on {pile}" if wanted else f"{pile} to be empty"
        raise IllegalMoveError(f"Expected {expected}, but {actual if card else 'it is empty'}.")


def _whole(play: Play, pile: Pile, words: Sequence[str]) -> None:
    try:
        wanted = [c for word in words for c in ((None,) if word == _UNSEEN else parse_cards(word))]
    except SolError as error:
        raise InvalidMoveError(str(error)) from None
    cards = play.position[pile.name]
    seen = pile.kind.seen(cards)
    places = list(zip(wanted, cards, seen, strict=False))
    # A guess at an unseen card is answered, which is as good as a look.
    play.assisted |= any(want and not shown.face_up for want, _, shown in places)
    fits = (want is card if want else not shown.face_up for want, card, shown in places)
    if len(wanted) != len(cards) or not all(fits):
        actual = " ".join(map(str, seen)) or "empty"
        raise IllegalMoveError(f"Expected {pile} to be {' '.join(words)}, but it is {actual}.")
