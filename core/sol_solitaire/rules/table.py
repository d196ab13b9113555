"""The scratch table on which rules look at cards and move them."""

from collections.abc import Iterable
from typing import NamedTuple

from sol_solitaire.model.cards import Card, Cards, Rank
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.moves import Action, Step
from sol_solitaire.model.position import Position
from sol_solitaire.model.shuffle import redeal_seed, shuffled
from sol_solitaire.rules.pile import Pile, Piles


class Drop(NamedTuple):
    """A move as the rules see it: cards from one pile, about to land on another."""

    source: Pile
    target: Pile
    cards: Cards
    onto: Card | None
    """The target's top card."""

    @property
    def card(self) -> Card:
        """The lowest card that moves, which is the one that must fit."""
        return self.cards[0]


class Table:
    """A position that can be changed. Wherever it takes a pile, a pile's name will do."""

    __slots__ = ("_cards", "_lookup", "_shuffle_key", "_steps", "piles", "redeals")

    def __init__(self, piles: Piles, position: Position) -> None:
        self.piles = piles
        self._cards = list(position.cards)
        self.redeals = position.redeals
        self._steps: list[Step] = []
        self._shuffle_key = position.shuffle_key
        self._lookup = piles._lookup

    def __getitem__(self, pile: Pile | str) -> Cards:
        return self._cards[self._lookup[pile]]

    def top(self, pile: Pile | str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self._cards[self._lookup[pile]]
        return cards[-1] if cards else None

    def select(self, names: str) -> tuple[Pile, ...]:
        """The piles that some names or letters stand for: `table.select("t")`."""
        return self.piles.select(names)

    def cards_in(self, piles: Iterable[Pile] | str) -> Cards:
        """All the cards in some piles."""
        return sum((self[pile] for pile in self._each(piles)), ())

    def spaces(self, piles: Iterable[Pile] | str) -> list[Pile]:
        """Those of the piles that are empty."""
        return [pile for pile in self._each(piles) if not self[pile]]

    def wanted(self, pile: Pile | str) -> frozenset[Card]:
        """The cards that the pile's rule data would take now."""
        pile = self.piles[pile]
        return pile.kind.wanted(self, pile)

    def covering(self, pile: Pile | str) -> list[Pile]:
        """The piles that still cover this one."""
        return [other for other in self.piles[pile].covered_by if self._cards[other.index]]

    @property
    def base_rank(self) -> Rank | None:
        """The rank at the bottom of `f1`, once there is a card there."""
        cards = self["f1"]
        return cards[0].rank if cards else None

    def drop(self, source: Pile | str, target: Pile | str, size: int = 1) -> Drop:
        """The move of `size` cards from `source` to `target`, not yet made."""
        if isinstance(source, str) or isinstance(target, str):
            source, target = self.piles[source], self.piles[target]
        below = self._cards[target.index]
        return Drop(source, target, self._cards[source.index][-size:], below[-1] if below else None)

    def move(self, source: Pile | str, target: Pile | str, size: int = 1) -> None:
        """Move the top cards without asking any rule. They keep their order and land face up."""
        source, target = self.piles[source], self.piles[target]
        cards = self._cards[source.index]
        if not 0 < size <= len(cards):
            raise RulesError(f"A rule moved {size} from {source}, which holds {len(cards)}.")
        moved = (cards[-1].up,) if size == 1 else tuple(card.up for card in cards[-size:])
        self._cards[source.index] = cards[:-size]
        self._cards[target.index] += moved
        self._steps.append(Step(Action.MOVE, moved, source.name, target.name))

    def deal_row(self, piles: Iterable[Pile] | str) -> None:
        """Deal a card from the stock on each pile, for as long as the stock lasts."""
        for pile, _ in zip(self._each(piles), self["s"], strict=False):
            self.move("s", pile)

    def turn_up(self, pile: Pile | str) -> None:
        """Turn the pile's top card face up, if it is face down."""
        pile = self.piles[pile]
        cards = self._cards[pile.index]
        if cards and not cards[-1].face_up:
            self._cards[pile.index] = (*cards[:-1], cards[-1].up)
            self._steps.append(Step(Action.TURN_UP, (cards[-1].up,), pile.name, pile.name))

    def gather(self, piles: Iterable[Pile] | str) -> None:
        """Turn each pile over as a block onto the stock, so that the last is dealt first."""
        for pile in self._each(piles):
            if cards := tuple(card.down for card in reversed(self[pile])):
                self.put("s", self["s"] + cards)
                self.put(pile, ())
                self._steps.append(Step(Action.GATHER, cards, pile.name, "s"))

    def put(self, pile: Pile | str, cards: Iterable[Card]) -> None:
        """Replace a pile's cards, bottom to top. The player is told nothing of it."""
        self._cards[self._lookup[pile]] = tuple(cards)

    def use_redeal(self) -> None:
        """Count one redeal."""
        if self.redeals is not None:
            self.redeals -= 1
        self._steps.append(Step(Action.REDEAL))

    def reshuffled(self, cards: Iterable[Card]) -> list[Card]:
        """The cards, face up, in an order fixed by the deal and the redeals that are left."""
        if self._shuffle_key is None:
            raise RulesError("A game that shuffles in play must say Rules(reshuffles=True).")
        self._steps.append(Step(Action.SHUFFLE))
        seed = redeal_seed(self._shuffle_key, self.redeals or 0)
        return shuffled(sorted(card.up for card in cards), seed)

    def position(self) -> Position:
        """The table as it now lies."""
        return Position(self.piles._indexes, tuple(self._cards), self.redeals, self._shuffle_key)

    def _each(self, piles: Iterable[Pile] | str) -> Iterable[Pile]:
        return self.select(piles) if isinstance(piles, str) else piles
