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

    __slots__ = ("_lookup", "_shuffle", "cards", "piles", "redeals", "steps")

    def __init__(self, piles: Piles, position: Position) -> None:
        self.piles = piles
        self.cards = list(position.piles)
        self.redeals = position.redeals
        self.steps: list[Step] = []
        self._shuffle = position.shuffle
        self._lookup = piles.lookup

    def __getitem__(self, pile: Pile | str) -> Cards:
        return self.cards[self._lookup[pile]]

    def top(self, pile: Pile | str) -> Card | None:
        """The pile's top card, if it has one."""
        cards = self.cards[self._lookup[pile]]
        return cards[-1] if cards else None

    def select(self, names: str) -> tuple[Pile, ...]:
        """The piles that some names or letters stand for: `table.select("t")`."""
        return self.piles.select(names)

    def wanted(self, pile: Pile | str) -> frozenset[Card]:
        """The cards that the pile's rule data would take now."""
        pile = self.piles[pile]
        return pile.kind.wanted(self, pile)

    def covering(self, pile: Pile) -> list[Pile]:
        """The piles that still cover this one."""
        return [other for other in pile.covered_by if self.cards[other.index]]

    @property
    def base_rank(self) -> Rank | None:
        """The rank at the bottom of `f1`, once there is a card there."""
        cards = self["f1"]
        return cards[0].rank if cards else None

    def drop(self, source: Pile, target: Pile, size: int = 1) -> Drop:
        """The move of `size` cards from `source` to `target`, not yet made."""
        below = self.cards[target.index]
        return Drop(source, target, self.cards[source.index][-size:], below[-1] if below else None)

    def move(self, source: Pile | str, target: Pile | str, size: int = 1) -> None:
        """Move the top cards without asking any rule. They keep their order and land face up."""
        source, target = self.piles[source], self.piles[target]
        cards = self.cards[source.index]
        if not 0 < size <= len(cards):
            raise RulesError(f"A rule moved {size} from {source}, which holds {len(cards)}.")
        moved = (cards[-1].up,) if size == 1 else tuple(card.up for card in cards[-size:])
        self.cards[source.index] = cards[:-size]
        self.cards[target.index] += moved
        self.steps.append(Step(Action.MOVE, moved, source.name, target.name))

    def deal_row(self, piles: Iterable[Pile]) -> None:
        """Deal a card from the stock on each pile, for as long as the stock lasts."""
        for pile, _ in zip(piles, self["s"], strict=False):
            self.move("s", pile)

    def turn_up(self, pile: Pile | str) -> None:
        """Turn the pile's top card face up, if it is face down."""
        pile = self.piles[pile]
        cards = self.cards[pile.index]
        if cards and not cards[-1].face_up:
            self.cards[pile.index] = (*cards[:-1], cards[-1].up)
            self.steps.append(Step(Action.TURN_UP, (cards[-1].up,), pile.name, pile.name))

    def gather(self, piles: Iterable[Pile]) -> None:
        """Turn each pile over as a block onto the stock, so that the last is dealt first."""
        for pile in piles:
            if cards := tuple(card.down for card in reversed(self[pile])):
                self.put("s", self["s"] + cards)
                self.put(pile, ())
                self.steps.append(Step(Action.GATHER, cards, pile.name, "s"))

    def put(self, pile: Pile | str, cards: Iterable[Card]) -> None:
        """Replace a pile's cards, bottom to top. The player is told nothing of it."""
        self.cards[self._lookup[pile]] = tuple(cards)

    def use_redeal(self) -> None:
        """Count one redeal."""
        if self.redeals is not None:
            self.redeals -= 1
        self.steps.append(Step(Action.REDEAL))

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        """The cards, face up, in an order fixed by the deal and the redeals that are left."""
        if self._shuffle is None:
            raise RulesError("A game that shuffles in play must say Rules(shuffles=True).")
        self.steps.append(Step(Action.SHUFFLE))
        seed = redeal_seed(self._shuffle, self.redeals or 0)
        return shuffled(sorted(card.up for card in cards), seed)

    def position(self) -> Position:
        """The table as it now lies."""
        return Position(self.piles.indexes, tuple(self.cards), self.redeals, self._shuffle)
