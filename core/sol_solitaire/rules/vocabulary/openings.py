"""Words for an opening other than the usual one. Only Python deals, so these need no clauses."""

from collections.abc import Iterable, Sequence
from itertools import cycle, zip_longest

from sol_solitaire.model.cards import Card, Cards, Rank, Suit, cards_named
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import any_of, capitalised, counted, listed, one
from sol_solitaire.model.shuffle import shuffled
from sol_solitaire.rules import opening
from sol_solitaire.rules.primitives.clauses import Clause
from sol_solitaire.rules.primitives.conditions import NO_LIMIT
from sol_solitaire.rules.primitives.effects import Effect, Spread
from sol_solitaire.rules.table import Pile, PileKind, Piles, Table
from sol_solitaire.rules.terms import Lift
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import called


class Opening(Word):
    """How a seed becomes a position. A game has one at most, and the defaults are the usual way."""

    def shuffle(self, pack: Cards, seed: int) -> list[Card]:
        """The cards in the order in which the seed deals them."""
        return shuffled(pack, seed)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        """Deal those cards, first card first, onto the empty table."""
        self.place_rest(table, opening.lay_out(table, cards))

    def place_rest(self, table: Table, cards: list[Card]) -> None:
        """Place the cards that are left once the piles have what their keywords deal them."""
        if cards and "s" not in table.piles:
            size = len(table.piles.pack)
            raise RulesError(
                f"The pack has {size} cards, but the layout has no Stock() for the rest, and uses"
                f" only {size - len(cards)}."
            )
        if cards:
            table.put("s", (card.down for card in reversed(cards)))

    def lower(self, piles: Piles) -> Iterable[Clause]:
        return ()


class SpreadAll(Opening):
    """The whole stock is dealt over the piles, but for any card that fits one of the `homes`."""

    def __init__(self, piles: str, *, homes: str = "") -> None:
        super().__init__(piles)
        self.homes = homes

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        self.effect(table.piles).apply(table, None)

    def sentence(self, piles: Piles) -> str:
        homes = called(self.select(piles, self.homes), piles)
        early = f" A card that fits {homes} as it is dealt goes there instead." if homes else ""
        return f"The rest of the pack is dealt face up, a card to each pile in turn.{early}"

    def effect(self, piles: Piles) -> Effect:
        """The dealing itself, which a redeal can repeat."""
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
        rank, gaps = self.for_rank.word, len(self.select(piles)) - len(piles.pack)
        return (
            f"The cards are dealt face up, one to a place, with the {rank}s among them. The {rank}s"
            f" are then put away, which leaves {counted(gaps, 'gap')}."
        )


class Starters(Opening):
    """Some `cards` are taken out of the pack and laid out, one on each pile in turn.

    Each is a card such as `QH`, or else the first in the pack of a rank or a suit: `Q`, `H`.
    """

    def __init__(self, piles: str, cards: str) -> None:
        super().__init__(piles)
        self.cards = cards_named(cards)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        rest = list(cards)
        for pile, wanted in zip(cycle(self.select(table.piles)), self.cards):
            if not (card := next((card for card in rest if card in wanted), None)):
                raise RulesError(f"Starters(...) lays out {any_of(wanted)}, but none is left.")
            rest.remove(card)
            table.put(pile, [*table[pile], card])
        super().lay_out(table, rest)

    def sentence(self, piles: Piles) -> str:
        return capitalised(f"{listed(map(any_of, self.cards))} are laid here before the deal.")

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        return ["start"] if kind.lift is Lift.NONE and len(self.cards) >= kind.count else []


class FaceDownRows(Opening):
    """The cards in these `rows` of the piles, counted from 1 at the bottom, are dealt face down."""

    def __init__(self, piles: str, rows: Sequence[int]) -> None:
        super().__init__(piles)
        self.rows = rows

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        for pile in self.select(table.piles):
            table.put(pile, [c.down if n in self.rows else c for n, c in enumerate(table[pile], 1)])

    def sentence(self, piles: Piles) -> str:
        rows = "row {} is" if len(self.rows) == 1 else "rows {} are"
        return f"Counting from the bottom, {rows.format(listed(self.rows))} dealt face down."


class HomeAsDealt(Opening):
    """A card that fits a foundation as it is dealt goes there, and its pile is a card short.

    With `only`, no other rank does so. With `replaced`, the pile gets another from the stock.
    """

    def __init__(self, piles: str, *, only: Rank | None = None, replaced: bool = False) -> None:
        super().__init__(piles)
        self.only, self.replaced = only, replaced

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        hands = {pile: table[pile] for pile in self.select(table.piles)}
        for pile in hands:
            table.put(pile, ())
        for row in zip_longest(*hands.values()):
            for pile, card in zip(hands, row, strict=True):
                if card:
                    self._deal(table, card, pile)

    def _deal(self, table: Table, card: Card, pile: Pile) -> None:
        homes = table.piles.home if self.only in (None, card.rank) else ()
        target = next((home for home in homes if card in table.wanted(home)), pile)
        table.put(target, [*table[target], card])
        if self.replaced and target is not pile and (stock := table["s"]):
            table.put("s", stock[:-1])
            self._deal(table, stock[-1].up, pile)

    def sentence(self, piles: Piles) -> str:
        card = capitalised(one(self.only)) if self.only else "A card that fits a foundation"
        then = "its pile gets another card" if self.replaced else "leaves its pile a card short"
        return f"{card} goes home as it is dealt, and {then}."


class SortOnto(Opening):
    """The cards that are left over are sorted onto the piles, in the order in which they come.

    `cards` has a word for each pile: a rank such as `Q`, or a suit such as `H`.
    """

    def __init__(self, piles: str, cards: str) -> None:
        super().__init__(piles)
        self.cards = cards_named(cards)

    def place_rest(self, table: Table, cards: list[Card]) -> None:
        for pile, wanted in zip(self.select(table.piles), self.cards, strict=True):
            table.put(pile, [*table[pile], *(card for card in cards if card in wanted)])

    def sentence(self, piles: Piles) -> str:
        each = [f"{any_of(c)} on {p}" for p, c in zip(self.select(piles), self.cards, strict=True)]
        if len(each) > len(Suit):
            each[2:] = [f"so on to {each[-1]}"]
        return f"The rest of the pack is sorted onto these piles, face up: {listed(each)}."


class PileForEach(Opening):
    """The cards are dealt to one pile at a time, and each card of the `rank` starts the next."""

    def __init__(self, piles: str, rank: Rank) -> None:
        super().__init__(piles)
        self.rank = rank

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        last = max(place for place, card in enumerate(cards) if card.rank is self.rank)
        own, started = self.select(table.piles), 0
        for card in (cards[last], *cards[:last], *cards[last + 1 :]):
            started += card.rank is self.rank
            table.put(own[started - 1], [*table[own[started - 1]], card])

    def sentence(self, piles: Piles) -> str:
        return f"Every card is dealt here, face up, and each {self.rank.word} starts a new pile."


class BuryBase(Opening):
    """The first card dealt lies at the bottom of the first pile. The others of its rank go home."""

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        first, *rest = cards
        others = [card for card in rest if card.rank is first.rank]
        for home, card in zip(table.piles.home, others, strict=False):
            table.put(home, [card])
        super().lay_out(table, [first, *(card for card in rest if card not in others)])

    def sentence(self, piles: Piles) -> str:
        return (
            "The bottom card of t1 sets the base rank, and the other cards of that rank start on"
            " the foundations."
        )
