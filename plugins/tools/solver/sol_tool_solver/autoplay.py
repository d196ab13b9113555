"""Moves home that cannot spoil a win, and the end of a game that plays itself."""

from collections.abc import Iterator

from sol_solitaire import Card, Game, Move, Position
from sol_tool_solver.analysis import analysis_of, is_settled
from sol_tool_solver.analysis.proofs import HomeRule


def safe_moves(game: Game, position: Position) -> list[Move]:
    """Each safe move in turn, until there is none."""
    rule, moves = analysis_of(game, position).proofs.home_rule, []
    while rule and (move := safe_move(game, rule, position)) and is_settled(game, position):
        moves.append(move)
        position = game.play(position, move)
    return moves


def safe_move(game: Game, rule: HomeRule, position: Position) -> Move | None:
    """The first move home of a card that no other card could need."""
    for move in _moves_home(game, position):
        card = position[move.source][-1]
        if game.piles[move.source] in rule.sources:
            # The cards that are not home are known to the player, though their places may not be.
            out = {card.up for pile in game.piles.in_play for card in position.cards[pile.index]}
            if _is_unneeded(rule, card, out):
                return move
    return None


def sure_win(game: Game, position: Position) -> list[Move] | None:
    """The moves that finish a game in which every card shows and they all go straight home."""
    if game.unseen(position) or not analysis_of(game, position).facts.foundations:
        return None
    moves = []
    while options := list(_moves_home(game, position)):
        rivals = {position.top(move.source) for move in options if move.target == options[0].target}
        if len(rivals) > 1 and position[options[0].target]:
            return None  # There is still a choice for the player to make.
        moves.append(options[0])
        position = game.play(position, options[0])
    return moves if moves and game.is_won(position) else None


def _moves_home(game: Game, position: Position) -> Iterator[Move]:
    table = game.table(position)
    wanted = [(pile.name, table.wanted(pile)) for pile in game.piles.home]
    for source in game.piles.in_play:
        top = table.top(source)
        for target, cards in wanted:
            if top in cards and not game.refusal(position, move := Move(source.name, target)):
                yield move


def _is_unneeded(rule: HomeRule, card: Card, out: set[Card]) -> bool:
    """Follow the cards that could be built on it, and those on them, for one that must be."""
    if rule.before.get(card) in out:
        return False  # Its twin may be the better one to go first.
    reached, waiting = {card}, [card]
    while waiting:
        parent = waiting.pop()
        under = {rule.before[parent]} if rule.cards_return and parent in rule.before else set()
        for child in (rule.children[parent] | under) - reached:
            if child in out and (not rule.children_go_home or rule.before.get(child) in out):
                return False
            if child in out or rule.cards_return:
                reached.add(child)
                waiting.append(child)
    return True
