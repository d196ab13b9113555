"""What a player knows in a play, and the ways that the rest could lie."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from sol_solitaire import Card, Cards, Game, Pile, PileKind, Position
from sol_solitaire.primitives import (
    Amount,
    Effect,
    Gather,
    If,
    Spread,
    TakeRun,
    Transfer,
    UseRedeal,
)
from sol_solitaire.tools import Play, overrides
from sol_solitaire.vocabulary import Redeal
from sol_tool_solver.analysis import first_deal
from sol_tool_solver.engine import Slot

_MOVE_CARDS = {"deal", "receive", "settle"}
"""The methods in which a game's own Python may put a card anywhere."""


class InformationSet:
    """What a player knows of a position. Nothing here depends on where an unseen card lies."""

    def __init__(self, play: Play) -> None:
        game, self._position = play.game, play.position
        self._game = game
        unseen = game.unseen(play.position)
        known = _remembered(play, unseen) if unseen and not game.rules.reshuffles else set()
        self.unknown = [slot for slot in unseen if slot not in known]
        self.unknown_counts = counts_by_pile(game, self.unknown)
        self.is_complete = not self.unknown and not may_shuffle(game, play.position)

    def determinizations(self, count: int) -> list[Position]:
        """Positions that look the same to the player. The same knowledge gives the same ones."""
        return [determinization(self._game, self._position, self.unknown, n) for n in range(count)]

    def unlike(self, sample: Position) -> Position:
        """A determinization with another card than a sample has, in each place where it can."""
        cards = [sample[name][place].up for name, place in self.unknown]
        order = sorted(range(len(cards)), key=cards.__getitem__)
        past_twins = max(Counter(cards).values(), default=0)
        swapped = dict(zip(order, order[past_twins:] + order[:past_twins], strict=True))
        others = [cards[swapped[place]] for place in range(len(cards))]
        key = (sample.shuffle_key or 0) + 1
        return _arranged(self._game, self._position, self.unknown, others, key)


def samples(play: Play, count: int) -> list[Position]:
    """Ways that the unknown cards could lie. With no shuffle to come, each has the true key."""
    information, key = InformationSet(play), play.position.shuffle_key
    found = information.determinizations(1 if information.is_complete else count)
    is_settled = not may_shuffle(play.game, play.position)
    return [replace(each, shuffle_key=key) for each in found] if is_settled else found


def counts_by_pile(game: Game, slots: Iterable[Slot]) -> list[int]:
    """How many of some places each pile has."""
    counts = Counter(name for name, _ in slots)
    return [counts[pile.name] for pile in game.piles]


def determinization(
    game: Game, position: Position, unknown: Sequence[Slot], number: int
) -> Position:
    """One way that the unknown cards could lie. It depends on its number, and on what is known."""
    pool = sorted(position[name][place].up for name, place in unknown)
    dice = random.Random(f"{number} {_arranged(game, position, unknown, pool, 0).cards}")
    return _arranged(game, position, unknown, dice.sample(pool, len(pool)), dice.getrandbits(48))


def _arranged(
    game: Game, position: Position, unknown: Sequence[Slot], cards: list[Card], key: int
) -> Position:
    position = game.rearranged(position, dict(zip(unknown, cards, strict=True)))
    return position if position.shuffle_key is None else replace(position, shuffle_key=key)


def _remembered(play: Play, unseen: Sequence[Slot]) -> set[Slot]:
    """The places of the hidden cards that the player has seen, in an undone move too."""
    game, position = play.game, play.position
    shown = [each.cards for each in play.positions_shown()]

    def versions(pile: Pile) -> set[Cards]:
        return {piles[pile.index] for piles in shown}

    def cards_seen() -> set[Card]:
        piles = (pile.kind.seen(cards) for pile in game.piles for cards in versions(pile))
        return set().union(*piles)

    if not can_be_followed(game):
        # A search counts unknown cards from the bottom of a pile, so here it is all or none.
        hidden = {position[name][place].up for name, place in unseen}
        twins = {card for card, copies in Counter(game.rules.pack).items() if copies > 1}
        return set(unseen) if hidden <= cards_seen() - twins else set()
    hiding = {game.piles[name] for name, _ in unseen}
    fewest = {
        pile.name: min(unseen_in(pile.kind, cards) for cards in versions(pile)) for pile in hiding
    }
    uncovered = [(name, place) for name, place in unseen if place >= fewest[name]]
    seen = cards_seen() if uncovered else set()
    return {(name, place) for name, place in uncovered if position[name][place].up in seen}


@lru_cache(maxsize=16)
def hides_cards(game: Game) -> bool:
    """Whether a game begins with anything unknown."""
    opening = first_deal(game)
    return bool(game.unseen(opening)) or may_shuffle(game, opening)


def may_shuffle(game: Game, position: Position) -> bool:
    """Whether a shuffle, whose outcome the player cannot know, may be still to come."""
    uncounted = any(word.shuffles and not isinstance(word, Redeal) for word in game.program.words)
    return game.rules.reshuffles and (position.redeals != 0 or uncounted)


@lru_cache(maxsize=16)
def can_be_followed(game: Game) -> bool:
    """Whether a face-down card keeps its place until it shows, so that a place can be known."""

    def keeps_places(effect: Effect) -> bool:
        if type(effect) is If:
            return all(map(keeps_places, effect.effects))
        if type(effect) is Transfer:
            return effect.amount is not Amount.BOTTOM
        return type(effect) in (Spread, TakeRun, Gather, UseRedeal)

    effects = (each for clause in game.program.clauses for each in getattr(clause, "effects", ()))
    own = any(overrides(rule) & _MOVE_CARDS for rule in (game.rules, *game.rules.kinds))
    return not (game.rules.reshuffles or own) and all(map(keeps_places, effects))


def pile_shown(game: Game, position: Position, unknown_counts: Sequence[int]) -> int | None:
    """The index of a pile that now shows one of its unknown cards."""
    for pile, cards, unknown in zip(game.piles, position.cards, unknown_counts, strict=False):
        if unknown and unseen_in(pile.kind, cards) < unknown:
            return pile.index
    return None


@lru_cache(maxsize=2**12)
def unseen_in(kind: PileKind, cards: Cards) -> int:
    """How many of a pile's cards the player cannot see."""
    return sum(not card.face_up for card in kind.seen(cards))
