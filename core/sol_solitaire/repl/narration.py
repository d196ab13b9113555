"""What a person is shown after each line: the board, the keys, the message and any ending."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sol_solitaire.model.moves import DEAL, Turn
from sol_solitaire.model.phrases import capitalised, counted, duration, listed
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.repl.commands.saving import command_for
from sol_solitaire.repl.enter import enter_move
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.text import speech
from sol_solitaire.text.echo import echo, spoken_echo
from sol_solitaire.text.speech import tally

_CARDS_NAMED = 6
CHOICES_WHEN_WON = ("n new deal", "restart", "export FILE (the moves)", "q quit")


@dataclass(frozen=True)
class Key:
    """A key to show: its `name`, its `action`, and the `line` that a click enters, if any."""

    name: str
    action: str
    line: str | None


def message(session: Session, reply: Reply) -> list[str]:
    """What there is to say of a reply, which `again` will repeat."""
    lines = [*_moves(session, reply.played), *reply.said]
    if reply.error:
        lines.append(f"No. {reply.error}" if session.screen.spoken else str(reply.error))
    session.last_said = lines or session.last_said
    return lines


def show(session: Session, reply: Reply) -> None:
    """Print a reply. A refusal alone does not print the board again."""
    play, screen = session.play, session.screen
    said = screen.fitted(message(session, reply))
    changed = bool(reply.played or reply.redraw)
    if screen.spoken:
        table = play.game.table(play.position)
        screen.show([*said, *(speech.tops(table) if reply.redraw else ())])
    elif changed or (reply.marked and screen.style.colour):
        keys = key_list(play) if screen.settings.keys and play.status == "playing" else ()
        line = (
            "   ".join(
                f"{key.name} {key.action}" for key in fitted_keys(key_bar(play), screen.size[0], 3)
            )
            if keys
            else ""
        )
        screen.show(["", *screen.board(play, keys, len(said), line), "", *said], reply.marked)
    else:
        screen.show(said)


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


def key_list(play: Play) -> list[str]:
    """The few keys that a newcomer needs, to stand beside the board."""
    return [
        *(f"{key.name:7} {key.action}" for key in _ways_to_move(play)),
        "u undo   h hint   m moves",
        "rules    ? help   q quit",
    ]


def fitted_keys(keys: Sequence[Key], width: int, gap: int) -> list[Key]:
    """As many as fit on a line. One example is enough, and the last two keys always stay."""
    keys = list(keys)
    while (
        len(keys) > 3 and sum(len(f"{key.name} {key.action}") + gap for key in keys) - gap >= width
    ):
        examples = [key for key in keys[:-2] if key.line is None]
        keys.remove(examples[0] if examples[1:] else keys[-3])
    return keys


def key_bar(play: Play) -> list[Key]:
    """The keys that matter now, for one line."""
    leaving = [Key("?", "help", "?"), Key("q", "quit", "q")]
    undo, new = Key("u", "undo", "u"), Key("n", "new deal", "n")
    if play.status != "playing" or play.result == "lost":
        why = [Key("solve", "why?", "solve")] * (play.status != "won" and advice.can_solve())
        return [new, undo, *why, Key("restart", "this deal", "restart"), *leaving]
    ways = _ways_to_move(play)
    dealing = [key for key in ways if key.line is not None]
    moving = [Key("3 1", "move", None)] * any(key.name == "3 1" for key in ways)
    by_name = Key("js", "play a card", None)
    return [*moving, by_name, *dealing, undo, Key("h", "hint", "h"), *leaving]


def _ways_to_move(play: Play) -> list[Key]:
    game, keys = play.game, []
    # This tries a deal. If the game fails in that, it is reported when a deal is made.
    with suppress(Exception, SystemExit):
        dealing = partial(game.rules.deal_summary, game.table(play.position))
        if move := enter_move(play):
            keys.append(Key("Enter", dealing() if move == DEAL else "make the move", ""))
        elif not game.refusal(play.position, DEAL):
            keys.append(Key("d", dealing(), "d"))
    piles = [game.piles[name] for name in ("w", "r", "t2") if name in game.piles]
    if sources := [pile.name.lstrip("t") for pile in piles if not pile.covered_by]:
        keys.append(Key("  ".join(sources), "play that pile's card", None))
    if "t3" in game.piles and game.piles["t3"] in (first := game.piles["t1"]).sources:
        keys += [Key("3 1", "t3 onto t1", None)] * bool(first.kind.build and not first.covered_by)
    return [*keys, Key("js", "play a card by name", None)]


def win_message(play: Play, record: Sequence[str]) -> list[str]:
    """The win, with what the observers had to add."""
    deal = f", deal {play.seed}," if play.from_seed else ""
    hints = counted(play.hints, "hint") if play.hints else "No hints"
    undos = counted(play.undos, "undo") if play.undos else "no undos"
    score = "" if play.score is None else f" Score {play.score}."
    command = command_for(play)
    return [
        f"You won {play.game.title}{deal} in {counted(len(play.turns), 'move')}"
        f" and {duration(play.seconds)}. {hints}, {undos}{', assisted' * play.assisted}.{score}",
        *record,
        *([f"Same cards for a friend: {command}"] if command else []),
    ]


def stuck_message(play: Play) -> str:
    """That no move is legal, and why the stock is no help."""
    game, position = play.game, play.position
    why = ""
    if game.rules.stock and game.rules.stock.onto and not position["s"]:
        used = {1: "the redeal is", 2: "both redeals are"}.get(
            game.rules.redeals or 0, "all redeals are"
        )
        why = ": the stock is empty" + (f" and {used} used" if position.redeals == 0 else "")
    progress = tally(game, game.table(position))
    return f"No moves left{why}." + (f" {capitalised(progress)}." if progress else "")


def choices_when_lost(can_solve: bool) -> Sequence[str]:
    """The choices in a game that cannot go on."""
    choices = ["u undo", "restart this deal", "n new deal"]
    return [*choices, "solve: where did it go wrong?"] if can_solve else choices
