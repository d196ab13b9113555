"""The words that only games of the Up and down family use."""

from collections.abc import Iterator

from sol_solitaire import (
    Card,
    Drop,
    Pile,
    Piles,
    Rank,
    Table,
    pack,
)
from sol_solitaire.primitives import (
    Amount,
    AnyOf,
    CardCount,
    Clause,
    Condition,
    Effect,
    Empty,
    Forbid,
    If,
    PilesInUse,
    Rearrange,
    RedealsLeft,
    Settle,
    Shows,
    Slide,
    Spread,
    Transfer,
    TurnsUp,
)
from sol_solitaire.vocabulary import Dealer, Opening, Redeal, Word
from sol_solitaire.wording import pile_ranges


class RotatePiles(Redeal):
    """A redeal moves the bottom card of each of the piles to its top."""

    def effects(self, piles: Piles) -> list[Effect]:
        return [Transfer(pile, pile, Amount.BOTTOM) for pile in self.select(piles)]

    def sentence(self, piles: Piles) -> str:
        own = pile_ranges(self.select(piles))
        return f"A redeal moves the bottom card of each of {own} to the top of its pile."

    def deal_summary(self, table: Table) -> str:
        return "rotate the piles"


class DealRoundAgain(Redeal):
    """A redeal picks the piles up from the last to the first, and deals round them again."""

    def effects(self, piles: Piles) -> list[Effect]:
        own = self.select(piles)
        return [Rearrange(own[::-1], own, top_first=True)]

    def sentence(self, piles: Piles) -> str:
        own = self.select(piles)
        return (
            f"A redeal picks up {pile_ranges(own[::-1])}, each from its top card, and deals the"
            f" cards in that order round {pile_ranges(own)}. Nothing is shuffled."
        )


class NotInFirstPass(Word):
    """Until the first of so many `redeals`, no card comes to these piles from the `sources`."""

    said_with = "sources"

    def __init__(self, piles: str, *, sources: str, redeals: int) -> None:
        super().__init__(piles)
        self.sources, self.redeals = sources, redeals

    def lower(self, piles: Piles) -> Iterator[Clause]:
        sources, too_soon = self.select(piles, self.sources), RedealsLeft().exactly(self.redeals)
        return (Forbid(pile, sources, when=too_soon) for pile in self.select(piles))

    def sentence(self, piles: Piles) -> str:
        sources = pile_ranges(self.select(piles, self.sources), "or")
        return f"Until the first redeal, no card comes here from {sources}."


class FeedBeside(Word):
    """While the stock lasts, each of the `sides` plays on no started foundation but its own."""

    said_with = "sources"

    def __init__(self, piles: str, *, sides: str) -> None:
        super().__init__(piles)
        self.sides = sides

    def lower(self, piles: Piles) -> Iterator[Clause]:
        sides, dealing = self.select(piles, self.sides), ~Empty([piles["s"]])
        for home, side in zip(self.select(piles), sides, strict=True):
            yield Forbid(home, set(sides) - {side}, space=False, when=dealing)

    def sentence(self, piles: Piles) -> str:
        own, sides = self.select(piles), self.select(piles, self.sides)
        return (
            f"While the stock has cards, {pile_ranges(sides)} may start any foundation, but each"
            f" builds only on the one beside it: {sides[0]} on {own[0]}, and so on to"
            f" {sides[-1]} on {own[-1]}."
        )


class StarterInCells(Opening):
    """At least one cell is dealt an ace or a king."""

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        own = self.select(table.piles)
        starters = [n for n, card in enumerate(cards) if card.rank in (Rank.ACE, Rank.KING)]
        if starters[0] >= len(own):
            last = starters[-1]
            cards = [cards[last], *cards[:last], *cards[last + 1 :]]
        # The usual opening deals the tableau before the cells.
        others, tableau = cards[len(own) :], table.select("t")
        depth = tableau[0].kind.cards
        assert isinstance(depth, int)
        dealt = depth * len(tableau)
        super().lay_out(table, others[:dealt] + cards[: len(own)] + others[dealt:])


class DealWithWings(Dealer):
    """A deal is a row between two face-down cards, which go to the `left` and `right` wings.

    The wings get none in the last pass. They turn face up when the stock is empty.
    """

    def __init__(self, *, left: str, right: str) -> None:
        super().__init__()
        self.left, self.right = left, right

    def effects(self, piles: Piles) -> list[Effect]:
        left, right = (self._add_to(wing, piles) for wing in (self.left, self.right))
        return [left, Spread(piles["s"], self.targets(piles)), right]

    def _add_to(self, wing: str, piles: Piles) -> Effect:
        places = self.select(piles, wing)
        # From the far end, so that filling a place does not make the next one the first space.
        fills = [
            If(Empty([place]) & PilesInUse(places[:n]).exactly(n), [Slide(piles["s"], place)])
            for n, place in enumerate(places)
        ]
        return If(RedealsLeft().at_least(1), fills[::-1])

    def lower(self, piles: Piles) -> Iterator[Clause]:
        yield from super().lower(piles)
        wings = self.select(piles, f"{self.left} {self.right}")
        yield from (TurnsUp(place, Empty([piles["s"]])) for place in wings)

    def sentence(self, piles: Piles) -> str:
        left, right = (pile_ranges(self.select(piles, wing)) for wing in (self.left, self.right))
        return (
            f"A deal puts a card face down in the first space of {left}, a card face up on each of"
            f" {pile_ranges(self.targets(piles))}, and one face down in the first space of {right}."
            " The last pass leaves out the face-down cards. They all turn up when the stock runs"
            " out, and any of them may then be played."
        )


class RefillFromNearest(Word):
    """A space fills itself from the reserve in its column, or else from the nearest with a card.

    Of two that are as near, it takes from the one on the right.
    """

    said_with = "refill"

    def lower(self, piles: Piles) -> Iterator[Clause]:
        reserves = self.select(piles, "r")
        for pile in self.select(piles):
            column, is_empty = pile.place % len(reserves), Empty([pile])
            nearest = sorted(reserves, key=lambda each: (abs(each.place - column), -each.place))
            yield Settle(pile, [If(is_empty, [Transfer(each, pile)]) for each in nearest], is_empty)


class HomeAfterEachRow(Opening):
    """The rest of the pack is dealt here in rows. After each, any top card that can goes home."""

    def place_rest(self, table: Table, cards: list[Card]) -> None:
        own = self.select(table.piles)
        for start in range(0, len(cards), len(own)):
            for pile, card in zip(own, cards[start:], strict=False):
                table.put(pile, [*table[pile], card])
            while drop := next(self._moves_home(table), None):
                table.move(drop.source, drop.target)

    def _moves_home(self, table: Table) -> Iterator[Drop]:
        for pile in self.select(table.piles):
            for home in table.piles.home:
                if table.top(pile) in table.wanted(home):
                    drop = table.drop(pile, home)
                    if not home.kind.check_drop(table, drop):
                        yield drop


class HomeByColumn(Word):
    """Cards go home by themselves: to the foundation above their pile, or from the `middle` to any.

    The foundations must build in any suit.
    """

    said_with = "sources"

    def __init__(self, piles: str, *, middle: str) -> None:
        super().__init__(piles)
        self.middle = middle

    def lower(self, piles: Piles) -> Iterator[Clause]:
        (middle,), tableau = self.select(piles, self.middle), self.select(piles, "t")
        below = dict(zip(self.select(piles), (p for p in tableau if p is not middle), strict=True))
        for home, own in below.items():
            yield Forbid(home, set(tableau) - {own, middle})
        earlier: list[Condition] = []
        for pile in tableau:
            for home in (home for home, own in below.items() if pile in (own, middle)):
                fits = self._fits(pile, home)
                yield Settle(pile, [Transfer(pile, home)], fits & ~AnyOf(earlier))
                earlier.append(fits)

    def _fits(self, pile: Pile, home: Pile) -> Condition:
        ranks = list(Rank) if home.kind.start is Rank.ACE else list(reversed(Rank))
        return AnyOf(
            Shows(pile, pack(ranks=[rank])) & CardCount([home]).exactly(held)
            for held, rank in enumerate(ranks)
        )

    def sentence(self, piles: Piles) -> str:
        return (
            "Cards come here by themselves, as soon as they fit. A pile plays only to the"
            f" foundation above it, but {self.middle} plays to them all. The leftmost card that"
            " can go does so first."
        )
