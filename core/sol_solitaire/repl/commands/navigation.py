"""Commands that go back and forth in a play, or leave it."""

import time
from collections.abc import Callable
from typing import cast, get_args

from sol_solitaire.model.errors import IllegalMoveError, InvalidMoveError, SolError
from sol_solitaire.model.moves import Turn
from sol_solitaire.model.phrases import counted
from sol_solitaire.play import Play
from sol_solitaire.plugins.advice import winnable_play
from sol_solitaire.repl.choosing import Choice, announcement, winnable_if_found
from sol_solitaire.repl.commands.declare import Context, command
from sol_solitaire.repl.reply import Reply
from sol_solitaire.request import PlayRequest
from sol_solitaire.rules.game import Difficulty
from sol_solitaire.storage import saves, seeds
from sol_solitaire.text.plain import quoted

_MOVES_NAMED = 4


@command("undo [N]", "u", in_files=True)
def undo(session: Context, reply: Reply, count: str = "1") -> None:
    """take back a move"""
    play = session.play
    if session.undo_restart():
        reply.said.append(f"Took back the restart. This is move {len(play.turns)}.")
    elif groups := _repeat(play.undo, count):
        reply.said.append(f"Took back {_named(groups[::-1])}.")
    else:
        raise IllegalMoveError("There is nothing to undo.")
    reply.redraw = True


@command("redo [N]", "re", in_files=True)
def redo(session: Context, reply: Reply, count: str = "1") -> None:
    """make it again"""
    turns = [turn for group in _repeat(session.play.redo, count) for turn in group]
    if not turns:
        raise IllegalMoveError("There is nothing to redo.")
    for turn in turns:
        session.after_move(turn, reply)


@command("restart", in_files=True)
def restart(session: Context, reply: Reply) -> None:
    """start this deal over"""
    session.restart()
    reply.said.append("Back at the opening.")
    reply.redraw = True


@command("new [SEED]", "n", in_files=False)
def new(session: Context, reply: Reply, *seed: str) -> None:
    """give up and deal anew"""
    game, typed = session.play.game, " ".join(seed) or None
    word, _, level = (typed or "").lower().partition(" ")
    if word == "winnable" and level in get_args(Difficulty) and not seeds.is_stored(typed or ""):
        difficulty = cast(Difficulty, level)
        session.deal_anew(winnable_play(game, difficulty=difficulty), reply)
        if session.for_a_person:
            reply.said.append(announcement(difficulty))
        reply.redraw = True
        return
    asked = typed and typed.lower() in ("winnable", "any") and not seeds.is_stored(typed)
    if typed and asked:
        session.display = session.display.changed(winnable=typed.lower() == "winnable")
    start = PlayRequest.typed(None, seed=None if asked else typed)
    if start.names_a_game:
        game = start.game()  # A stored seed brings its own game and options.
    play = start.play(game)
    if not play and session.display.settings.winnable:
        play = winnable_if_found(game, reply.said)
    session.deal_anew(play or start.play_or_deal(game), reply)
    reply.redraw = True
    if session.for_a_person:
        from sol_solitaire.plugins.reloading import edited_since

        if file := edited_since(game.type, session.loaded_at):
            reply.said.append(f"{file.name} has changed. Type reload for its new rules.")


@command("reload", in_files=False)
def reload(session: Context, reply: Reply) -> None:
    """after editing rules"""
    from sol_solitaire.plugins.reloading import reloaded

    old, began = session.play, time.time()
    game = reloaded(old.game)
    if old.from_seed:
        play = Play(game, old.seed)
    else:
        redeals, key = (
            old.opening.redeals if game.rules.redeals else None,
            old.opening.shuffle_key or 0,
        )
        play = Play(game, old.seed, game.position(dict(old.opening.items()), redeals, key))
    session.deal_again(play)
    session.loaded_at, reply.redraw = began, True
    reply.said.append(f"The same deal, under the rules of {game.title} as they now stand.")


@command("play GAME", in_files=False, for_people=True)
def play_(session: Context, reply: Reply, first: str, *rest: str) -> None:
    """or random, OPTION=VALUE"""
    session.switch(Choice.typed([first, *rest], session.play.game), reply)
    reply.redraw = True


@command("menu", in_files=False, for_people=True)
def menu(session: Context, reply: Reply) -> None:
    """choose another game"""
    session.go_home(reply)


@command("pause", in_files=False, for_people=True)
def pause(session: Context, reply: Reply) -> None:
    """stop the clock"""
    session.pause(reply)


@command("resume [NAME]", in_files=False)
def resume(session: Context, reply: Reply, *name: str) -> None:
    """the game you left"""
    typed = " ".join(name)
    save = (saves.find_named(typed) or saves.find_by_id(typed)) if name else None
    if name and not save:
        raise SolError(f"No save is named {quoted(typed)}.")
    session.resume(save, reply)
    reply.redraw = True


@command("quit", "q", "exit", in_files=False)
def leave(session: Context, reply: Reply) -> None:
    """leave; all is saved"""
    session.over = True


def _repeat(step: Callable[[], list[Turn]], count: str) -> list[list[Turn]]:
    if not (count.isascii() and count.isdigit() and len(count) < 10 and int(count)):
        raise InvalidMoveError(f"{quoted(count)} is not a number of moves.")
    groups: list[list[Turn]] = []
    while len(groups) < int(count) and (turns := step()):
        groups.append(turns)
    return groups


def _named(groups: list[list[Turn]]) -> str:
    """They are counted as `undo N` counts them."""
    turns = [turn for group in groups for turn in group]
    if len(turns) <= _MOVES_NAMED:
        return "; ".join(str(turn.move) for turn in turns)
    more = len(turns) - len(groups)
    return counted(len(groups), "move") + (f", with {more} more that followed" if more else "")
