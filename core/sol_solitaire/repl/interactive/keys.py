"""The keys that are worth showing to a player, as the game now stands."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from sol_solitaire.model.moves import DEAL
from sol_solitaire.play import Play
from sol_solitaire.plugins.detours import Key
from sol_solitaire.repl.interactive.enter import enter_move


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


def key_bar(play: Play, offered: Callable[[], Sequence[Key]] = tuple) -> list[Key]:
    """The keys that matter now, for one line. Some more are `offered` once the game is over."""
    leaving = [Key("?", "help", "?"), Key("q", "quit", "q")]
    undo, new = Key("u", "undo", "u"), Key("n", "new deal", "n")
    menu, pause = Key("menu", "games", "menu"), Key("pause", "the clock", "pause")
    if play.status != "playing" or play.result == "lost":
        return [new, *offered(), undo, Key("restart", "this deal", "restart"), menu, *leaving]
    ways = _ways_to_move(play)
    dealing = [key for key in ways if key.line is not None]
    moving = [Key("3 1", "move", None)] if any(key.name == "3 1" for key in ways) else []
    by_name = Key("js", "play a card", None)
    return [*moving, by_name, *dealing, undo, Key("h", "hint", "h"), menu, pause, *leaving]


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
        keys += (
            [Key("3 1", "t3 onto t1", None)] if first.kind.build and not first.covered_by else []
        )
    return [*keys, Key("js", "play a card by name", None)]
