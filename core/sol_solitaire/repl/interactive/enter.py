"""What Enter does on an empty line. A key may be held down, so it makes only harmless moves.

It turns the stock, but never deals a row over other cards or uses up a counted redeal.
"""

from sol_solitaire.model.moves import DEAL, Action, Move
from sol_solitaire.play import Play
from sol_solitaire.rules.game import Game


def enter_move(play: Play) -> Move | None:
    """The move that Enter makes: a harmless deal, or the only move of a card in hand."""
    game, position = play.game, play.position
    if game.rules.stock is None:
        moves = game.moves(position)
        return moves[0] if len(moves) == 1 and moves[0].source == "w" else None
    if game.refusal(position, DEAL):
        return None
    turn = game.turn(position, DEAL)
    if any(step.action is Action.REDEAL for step in turn.steps):
        gathered = {step.source for step in turn.steps if step.action is Action.GATHER}
        return DEAL if position.redeals is None and gathered == {"w"} else None
    onto = {step.target for step in turn.steps if step.source == "s"}
    covers = any(position[name] for name in onto if name in game.piles and name != "s")
    one_waste = len(onto - {"s"}) <= 1 and all(name[0] in "ws" for name in onto)
    return DEAL if one_waste or not covers else None


def hand_needs_a_card(play: Play) -> bool:
    """Whether the waste is an empty hand for one card, and turning the next takes no move away."""
    game, position = play.game, play.position
    if not (_has_a_hand(game) and position["s"]) or position["w"]:
        return False
    if game.refusal(position, DEAL):
        return False
    turn = game.turn(position, DEAL)
    only_turns = [(step.source, step.target) for step in turn.steps] == [("s", "w")]
    return only_turns and {*game.moves(position)} - {DEAL} <= {*game.moves(turn.after)}


def hand_was_filled(play: Play) -> bool:
    """Whether the player holds a card that sol turned for them, and so cannot deal."""
    if not (_has_a_hand(play.game) and play.position["w"]):
        return False
    deals = (n for n in reversed(range(len(play.turns))) if play.turns[n].move == DEAL)
    last = next(deals, None)
    is_unasked = last is not None and play.follows[last]
    return is_unasked and bool(play.game.refusal(play.position, DEAL))


def _has_a_hand(game: Game) -> bool:
    return bool(game.rules.stock) and "w" in game.piles and game.piles["w"].kind.capacity == 1


def enter_advice(play: Play) -> tuple[str | None, bool]:
    """What Enter says when it makes no move, and whether it also shows the board."""
    game, position = play.game, play.position
    stock = game.rules.stock
    turns_cards = stock is not None and stock.onto == "w" and "w" in game.piles
    if reason := game.refusal(position, DEAL):
        return (reason, False) if turns_cards else (None, True)
    if position.redeals and not (stock and position["s"]):
        which = (
            "your last redeal" if position.redeals == 1 else f"one of {position.redeals} redeals"
        )
        return f"{'Stock is empty. ' if turns_cards else ''}d uses {which}.", not turns_cards
    verb, _, rest = game.rules.deal_summary(game.table(position)).partition(" ")
    return f"d {verb}s {rest}".rstrip() + ".", True
