"""Putting a reply into words for a person: the moves that it made, and what it said."""

from collections.abc import Iterator, Sequence

from sol_solitaire.model.cards import Card
from sol_solitaire.model.moves import DEAL, Turn
from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.play import Play
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage.settings import Settings
from sol_solitaire.text.echo import echo, spoken_echo

_CARDS_NAMED = 6


def message(play: Play, reply: Reply, settings: Settings) -> list[str]:
    """What there is to say of a reply."""
    lines = [*_moves(play, reply.played, settings), *reply.said]
    if reply.error:
        lines.append(f"No. {reply.error}" if settings.screen_reader else str(reply.error))
    return lines


def _moves(play: Play, turns: Sequence[Turn], settings: Settings) -> Iterator[str]:
    """The last move that was typed, in full, between those before it and those that followed."""
    if not turns or not play.turns or turns[-1] is not play.turns[-1]:
        return
    follows = play.follows[-len(turns) :]
    last = max((place for place, each in enumerate(follows) if not each), default=0)
    earlier, typed, following = turns[:last], turns[last], turns[last + 1 :]
    if settings.screen_reader:
        yield from (spoken_echo(play.game, turn) for turn in [*earlier, typed])
        yield from _followed(play, following, spoken=True)
        is_asked = settings.say_playable and turns[-1].move == DEAL
        if is_asked and any(move.source == "w" for move in play.game.moves(play.position)):
            yield "It plays."
    else:
        before = "".join(f"{turn.move}; " for turn in earlier[-_CARDS_NAMED:])
        if len(earlier) > _CARDS_NAMED:
            before = f"...; {before}"
        yield " ".join([before + echo(play.game, typed), *_followed(play, following, spoken=False)])


def _in_hand(turn: Turn) -> Card | None:
    """The card that a deal has turned onto an empty waste."""
    is_turned = any(step.target == "w" for step in turn.steps) and not turn.before["w"]
    return turn.after.top("w") if is_turned else None


def _followed(play: Play, turns: Sequence[Turn], *, spoken: bool) -> Iterator[str]:
    game = play.game
    if turns and turns[-1].move == DEAL and (card := _in_hand(turns[-1])):
        yield from _followed(play, turns[:-1], spoken=spoken)
        yield f"Next, {spoken_echo(game, turns[-1])}" if spoken else f"Next is {card}."
        return
    homeward = all(turn.move != DEAL and game.piles[turn.move.target].kind.home for turn in turns)
    if len(turns) > _CARDS_NAMED or not homeward:
        yield f"Then {counted(len(turns), 'more move')}."
    elif spoken:
        yield from (f"Then {spoken_echo(game, turn)}" for turn in turns)
    elif turns:
        cards = [turn.before.top(turn.move.source) for turn in turns]
        yield f"Then {listed(cards)} {'goes' if len(cards) == 1 else 'go'} home."
