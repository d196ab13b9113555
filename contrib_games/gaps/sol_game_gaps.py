"""Gaps, a game for sol."""

from collections.abc import Sequence

from sol_solitaire import (
    Card,
    Drop,
    GameType,
    Layout,
    Pile,
    Rank,
    Rules,
    Suit,
    Table,
    Tableau,
    game,
    hookimpl,
    pack,
    shuffled,
)

ROW = 13
RANKS = [rank for rank in Rank if rank != Rank.ACE]
TWOS = frozenset(Card(Rank.TWO, suit) for suit in Suit)


class Places(Tableau):
    """A gap at the start of a row takes any 2. Any other gap takes the next card up in suit from
    the one on its left, so a gap after a king or another gap takes nothing.
    """

    def starters(self, table: Table, pile: Pile) -> frozenset[Card]:
        if pile.number % ROW == 1:
            return TWOS
        left = table.top(f"t{pile.number - 1}")
        if left is None or left.rank == Rank.KING:
            return frozenset()
        return frozenset({Card(Rank(left.rank + 1), left.suit)})

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        place = drop.target
        if drop.onto is not None:
            return f"{drop.card} can go only into a gap, and {place.name} holds {drop.onto}."
        wanted = self.starters(table, place)
        if wanted == TWOS:
            rule = "a gap at the start of a row takes only a 2"
        elif wanted:
            [card] = wanted
            rule = f"a gap follows the card on its left up in suit, so it takes {card}"
        else:
            rule = "a gap after a king or another gap takes nothing"
        return f"{drop.card} cannot go to {place.name}: {rule}."


class Rows(Rules):
    """The aces are dealt and then put away, which leaves four gaps. A redeal keeps each row's run
    in suit from a 2 in its first place, leaves a gap after it, and shuffles the other cards.
    """

    def shuffle(self, seed: int) -> list[Card]:
        # The aces are not in this game's pack, but where they fall decides where the gaps are.
        return shuffled(pack(), seed)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        for place, card in zip(table.select("t"), cards, strict=True):
            if card.rank != Rank.ACE:
                table.put(place, [card.up])

    def deal(self, table: Table) -> None:
        table.use_redeal()
        tails = [row[run_length(table, row) :] for row in rows(table)]
        cards = table.reshuffled(table.cards_in(place for tail in tails for place in tail))
        for gap, *places in tails:
            table.put(gap, [])
            for place in places:
                table.put(place, [cards.pop(0)])

    def progress(self, table: Table) -> int:
        return sum(run_length(table, row) for row in rows(table))

    def is_won(self, table: Table) -> bool:
        return self.progress(table) == 48

    def tally(self, table: Table) -> str:
        return f"in order {self.progress(table)}/48"


def rows(table: Table) -> list[Sequence[Pile]]:
    places = table.select("t")
    return [places[first : first + ROW] for first in range(0, len(places), ROW)]


def run_length(table: Table, row: Sequence[Pile]) -> int:
    """Count the cards that go up in suit from a 2 in the row's first place."""
    first = table.top(row[0])
    if first is None:
        return 0
    for length, rank in enumerate(RANKS):
        if table.top(row[length]) != Card(rank, first.suit):
            return length
    return len(RANKS)


@game(
    "gaps",
    title="Gaps",
    aliases=["Montana"],
    family="Gaps",
    skill="mostly skill",
    advice="Each move opens a new gap: follow the chain ahead, and avoid opening one after a king.",
)
def gaps() -> Rules:
    """Sort four rows into suits, from 2 to king, by moving cards into the gaps."""
    return Rows(
        Places(52, capacity=1, layout=Layout.GRID, columns=ROW),
        pack=pack(ranks=RANKS),
        goal="every row holds one suit, from 2 to king, in its first 12 places",
        redeals=2,
        reshuffles=True,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [gaps]
