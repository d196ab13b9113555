"""Advice in the middle of a game: a fuller hint, a judgement of a move, and the guard."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from sol_solitaire import DEAL, Game, Move, Position
from sol_solitaire.tools import Hint, Play, Verdict, like_moves, prove, samples, solver_modules
from sol_solitaire.wording import capitalised
from sol_tool_coach.causes import cause_of_loss, obstruction
from sol_tool_coach.glance import Appeal, appeal, obvious
from sol_tool_coach.lines import last_choice, named, opening_of, path
from sol_tool_coach.odds import odds_of

_WHY_STATES, _WHY_SECONDS, _GUARD_SECONDS = 1_200_000, 2, 0.4
_PLACES = {"w": "the waste", "r": "the reserve", "s": "the stock", "c": "the cells"}
_guarded: WeakKeyDictionary[Play, Verdict] = WeakKeyDictionary()


def explained(play: Play, hint: Hint) -> Hint:
    """A hint with its nudge, and with why it passes over any obvious move."""
    assert hint.move
    # A plan may turn cards up, so it is read on a sample unless the player has seen the win.
    is_known = play.proofs.is_shown or not solver_modules()
    position = play.position if is_known else samples(play, 1)[0]
    line = [hint.move, *hint.plan] if solver_modules() else [hint.move]
    reason = " ".join(filter(None, [hint.reason, _passed_over(play.game, position, line)]))
    return replace(hint, reason=reason, nudge=hint.nudge or nudge(play.game, hint.move))


def nudge(game: Game, move: Move) -> str:
    """Where to look for a move."""
    if move == DEAL:
        return "Look at the stock." if game.rules.stock else "Think of dealing."
    source = game.piles[move.source]
    place = "the foundations" if source.kind.home else _PLACES.get(source.letter, source.name)
    return f"Look at {place}."


def _passed_over(game: Game, position: Position, line: list[Move]) -> str | None:
    choices = [alike[0] for alike in like_moves(game, position)]
    move = obvious(game, position, choices)[0]
    least = Appeal.BUILDS if line[0] == DEAL else Appeal.BRINGS_IN
    tempts = appeal(game, position, move)
    if tempts < least or tempts <= appeal(game, position, line[0]):
        return None
    name, cards = named(game, position, move), position[move.source][-move.size :]
    if cause := obstruction(game, position, move, line, "the plan"):
        return f"Not {name}: {cause[0].lower()}{cause[1:]}"
    waits = f"{capitalised(name)} can wait"
    *positions, end = path(game, position, line)
    steps = zip(line, positions, strict=True)
    if any(each != DEAL and cards[0] in at[each.source][-each.size :] for each, at in steps):
        return f"{waits}: the plan moves that card later."
    if end[move.source][-move.size :] == cards and not game.refusal(end, move):
        return f"{waits}: it will still be there afterwards."
    if set(line) == {DEAL} and _comes_round(game, position, end):
        return f"{waits}: dealing on brings it round again."
    return f"It passes over {name}, which sol estimates to do less for the game."


def _comes_round(game: Game, start: Position, position: Position) -> bool:
    """Whether deals alone lead from a position back to an earlier one."""
    for _ in range(len(game.rules.pack) + 1):
        if position == start or game.refusal(position, DEAL):
            break
        position = game.play(position, DEAL)
    return position == start


def judged(play: Play, move: Move) -> str:
    """What a legal move is worth, by the cards that the player has seen."""
    game, position = play.game, play.position
    name = capitalised(named(game, position, move))
    if len(like_moves(game, position)) == 1:
        return f"{name} is the only move."
    if play.proofs.is_shown or len(samples(play, 2)) == 1:
        return f"{name} {_proved(play, move)}"
    odds = odds_of(play, move, _WHY_STATES)
    estimate = f"By an estimate from {odds.samples} ways that the unseen cards could lie"
    if odds.is_worse:
        rival = opening_of(game, sample := samples(play, 1)[0], odds.rival)
        cause = obstruction(game, sample, move, odds.rival, "the better line")
        said = f"{name} is a mistake. {estimate}, it wins {odds.wins}, and {rival} wins"
        return f"{said} {odds.rival_wins}. {cause or ''}".rstrip()
    if not odds.judgement:
        return f"sol cannot tell. {estimate}, it found a win after that move in {odds.wins}."
    return f"{name} looks sound. {estimate}, it wins {odds.wins}, and no move does clearly better."


def _proved(play: Play, move: Move) -> str:
    game, position = play.game, play.position
    after = prove(play, _WHY_SECONDS, game.play(position, move)).verdict
    if after != "unwinnable":
        return "keeps the win." if after == "winnable" else "may win or lose: sol cannot tell."
    before = prove(play, _WHY_SECONDS)
    if before.verdict == "unwinnable":
        return "cannot win, and nor can any other move."
    cause = cause_of_loss(game, position, move, before.moves) if before.moves else None
    return f"loses. {cause or ''}".rstrip()


def warning(play: Play) -> str | None:
    """What the guard says after a move. It says each thing once, until the verdict changes."""
    verdict, last = prove(play, _GUARD_SECONDS).verdict, _guarded.get(play)
    _guarded[play] = verdict
    if verdict == "unwinnable":
        turn = play.turns[last_choice(play)]
        if prove(play, _GUARD_SECONDS, turn.before).verdict == "winnable":
            name = capitalised(named(play.game, turn.before, turn.move))
            unseen = ", as the hidden cards lie" if play.game.unseen(turn.before) else ""
            return f"{name} loses the game{unseen}. Type u to take it back."
    if verdict in ("winnable", last):
        return None
    if verdict == "unknown":
        return "The guard cannot tell whether this can be won."
    return "The game cannot be won from here. Type review to see since when."
