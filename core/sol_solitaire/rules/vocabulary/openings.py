"""Words for an opening other than the usual one. Only Python deals, so these need no clauses."""

from collections.abc import Iterable

from sol_solitaire.model.cards import Card, Cards, Rank, Suit
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.shuffle import shuffled
from sol_solitaire.rules import opening
from sol_solitaire.rules.primitives.clauses import Clause
from sol_solitaire.rules.primitives.conditions import NO_LIMIT
from sol_solitaire.rules.primitives.effects import Effect, Spread
from sol_solitaire.rules.table import Piles, Table, pile_ranges
from sol_solitaire.rules.vocabulary.word import Word


class Opening(Word):
    """How a seed becomes a position. A game has one at most, and the defaults are the usual way."""

    def shuffle(self, pack: Cards, seed: int) -> list[Card]:
        """The cards in the order in which the seed deals them."""
        return shuffled(pack, seed)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        """Deal those cards, first card first, onto the empty table."""
        opening.lay_out(table, cards)

    def lower(self, piles: Piles) -> Iterable[Clause]:
        return ()


class SpreadAll(Opening):
    """The whole stock is dealt over the piles, but for any card that fits one of the `homes`."""

    def __init__(self, piles: str, *, homes: str = "") -> None:
        super().__init__(piles)
        self.homes = homes

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        self._spread(table.piles).apply(table, None)

    def sentence(self, piles: Piles) -> str:
        homes = pile_ranges(self.select(piles, self.homes), "or")
        early = f", and any that fits {homes} as it is dealt goes there" if homes else ""
        return f"The cards are spread over these piles in turn{early}."

    def _spread(self, piles: Piles) -> Effect:
        (stock,), homes = self.select(piles, "s"), self.select(piles, self.homes)
        return Spread(stock, self.select(piles), turns=NO_LIMIT, homes=homes)


class LeaveGaps(Opening):
    """A card is dealt to each place, and those of the rank `for_rank` are then put away.

    The game's pack is without that rank.
    """

    def __init__(self, piles: str, *, for_rank: Rank) -> None:
        super().__init__(piles)
        self.for_rank = for_rank

    def shuffle(self, pack: Cards, seed: int) -> list[Card]:
        return shuffled(sorted([*pack, *(Card(self.for_rank, suit) for suit in Suit)]), seed)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        places = self.select(table.piles)
        if len(places) < len(cards):
            raise RulesError(f"LeaveGaps(...) needs a place for each of {len(cards)} cards.")
        for place, card in zip(places, cards, strict=False):
            if card.rank is not self.for_rank:
                table.put(place, [card])

    def sentence(self, piles: Piles) -> str:
        return f"The {self.for_rank.word}s are dealt and then put away, which leaves the gaps."
