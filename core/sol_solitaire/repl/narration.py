"""What a person is shown after each line: the board, and the message next to the cursor."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sol_solitaire.model.moves import DEAL, Turn
from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.repl.keylist import key_list
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.text import speech
from sol_solitaire.text.echo import echo, spoken_echo

_CARDS_NAMED = 6


def show(session: Session, reply: Reply) -> None:
    """Print a reply. A refusal alone does not print the board again."""
    play, screen = session.play, session.screen
    message = [*_moves(session, reply.played), *reply.said]
    if reply.error:
        refusal = f"No. {reply.error}" if screen.spoken else str(reply.error)
        message.append(refusal)
    session.last_said = message or session.last_said
    message = screen.fitted(message)
    changed = bool(reply.played or reply.redraw)
    if screen.spoken:
        table = play.game.table(play.position)
        screen.show([*message, *(speech.tops(table) if reply.redraw else ())])
    elif changed or (reply.marked and screen.style.colour):
        keys: Sequence[str] = ()
        # The list tries a deal. If the game fails in that, it is reported when a deal is made.
        with suppress(Exception, SystemExit):
            keys = key_list(play) if screen.settings.keys and play.status == "playing" else ()
        screen.show(["", *screen.board(play, keys, len(message)), "", *message], reply.marked)
    else:
        screen.show(message)


def _moves(session: Session, turns: Sequence[Turn]) -> Iterator[str]:
    """The last move that was typed, in full, between those before it and those that followed."""
    play = session.play
    if not turns or not play.turns or turns[-1] is not play.turns[-1]:
        return
    follows = play.follows[-len(turns) :]
    last = max((place for place, each in enumerate(follows) if not each), default=0)
    earlier, typed, following = turns[:last], turns[last], turns[last + 1 :]
    if session.screen.spoken:
        yield from (spoken_echo(play.game, turn) for turn in [*earlier, typed])
        yield from _followed(following, session, spoken=True)
        yield from _playable(session, turns[-1])
    else:
        before = "".join(f"{turn.move}; " for turn in earlier[-_CARDS_NAMED:])
        before = "...; " * (len(earlier) > _CARDS_NAMED) + before
        yield " ".join([before + echo(play.game, typed), *_followed(following, session, False)])


def _followed(turns: Sequence[Turn], session: Session, spoken: bool) -> Iterator[str]:
    game = session.play.game
    homeward = all(turn.move != DEAL and game.piles[turn.move.target].kind.home for turn in turns)
    if len(turns) > _CARDS_NAMED or not homeward:
        yield f"Then {counted(len(turns), 'more move')}."
    elif spoken:
        yield from (f"Then {spoken_echo(game, turn)}" for turn in turns)
    elif turns:
        cards = [turn.before.top(turn.move.source) for turn in turns]
        yield f"Then {listed(cards)} {'goes' if len(cards) == 1 else 'go'} home."


def _playable(session: Session, turn: Turn) -> Iterator[str]:
    play = session.play
    wanted = session.screen.settings.say_playable and turn.move == DEAL
    if wanted and any(move.source == "w" for move in play.game.moves(play.position)):
        yield "It plays."
