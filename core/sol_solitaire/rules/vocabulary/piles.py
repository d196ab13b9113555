"""The kinds of pile that games are made of."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field

from sol_solitaire.model.cards import Card, Cards, Rank
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import any_of
from sol_solitaire.rules.build import SAME_SUIT, Build
from sol_solitaire.rules.table import Drop, Pile, PileKind, Table
from sol_solitaire.rules.terms import Layout, Lift, Start

SUIT_LENGTH = len(Rank)


@dataclass(eq=False, repr=False, kw_only=True)
class Stock(PileKind):
    """The cards left over from the opening, face down, and what `deal` does with them.

    Onto one pile it turns `turn` cards; onto several it deals a row; with `onto=""` it never
    deals. Once it is empty, a redeal gathers the piles that it deals onto.
    """

    letter = "s"
    noun = "stock"

    onto: str = "w"
    turn: int = 1
    redeals: int | None = 0
    """None for no limit."""
    into_spaces: bool = True
    """Whether it may deal while one of its piles is empty."""
    lift: Lift = Lift.NONE
    turns_up: bool = False

    def check_deal(self, table: Table) -> str | None:
        """Why the stock can neither deal nor redeal now; or None."""
        targets = table.select(self.onto)
        if not targets:
            return "The stock is never dealt by hand in this game."
        if not table["s"]:
            if table.redeals == 0 or self.redeals == 0:
                return "The stock is empty, and there is no redeal" + (
                    " left." if self.redeals else " in this game."
                )
            if not any(table[pile] for pile in targets):
                return "The stock is empty, and there is nothing to turn over."
            return None
        for pile in targets:
            if not self.into_spaces and not table[pile]:
                return f"You cannot deal while a pile is empty. Put a card in {pile} first."
            if len(table[pile]) == pile.kind.capacity:
                return f"You cannot deal while {pile} is full. Play {table.top(pile)} first."
        return None

    def deal(self, table: Table) -> None:
        """Turn cards, deal a row or redeal."""
        targets = table.select(self.onto)
        if not table["s"]:
            table.use_redeal()
            table.gather(targets)
            if len(targets) == 1:
                return
        table.deal_row(targets * self.turn)


@dataclass(eq=False, repr=False)
class Waste(PileKind):
    """Where the stock turns its cards. Given a build, it takes cards too."""

    letter = "w"
    noun = "waste pile"


@dataclass(eq=False, repr=False)
class Reserve(PileKind):
    """Cards to be played off from the top. While it is squared, only the top card is seen."""

    letter = "r"
    noun = "reserve"

    _: KW_ONLY
    face_down: bool | int | Sequence[int] = True

    def seen(self, cards: Cards) -> Cards:
        if self.layout is not Layout.SQUARED:
            return cards
        return tuple(card.down for card in cards[:-1]) + cards[-1:]

    def showing(self, cards: Cards) -> int:
        return super().showing(cards[-1:] if self.layout is Layout.SQUARED else cards)


@dataclass(eq=False, repr=False)
class Cells(PileKind):
    """Free cells, which hold any one card each."""

    letter = "c"
    noun = "cell"

    _: KW_ONLY
    start: Rank | Start = Start.ANY
    capacity: int | None = 1


@dataclass(eq=False, repr=False)
class Tableau(PileKind):
    """The piles in which most of the play takes place."""

    letter = "t"
    takes_groups = True

    _: KW_ONLY
    start: Rank | Start = Start.ANY
    layout: Layout = Layout.FAN


@dataclass(eq=False, repr=False)
class Foundations(PileKind):
    """The piles that cards go home to."""

    letter = "f"
    noun = "foundation"
    home = True

    count: int = 4
    build: Build | None = field(default_factory=lambda: Build.up(SAME_SUIT))
    _: KW_ONLY
    start: Rank | Start = Rank.ACE
    lift: Lift = Lift.NONE
    capacity: int | None = SUIT_LENGTH

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        card, target = drop.card, drop.target
        future = list(cards_to_come(table, target))
        homes = table.select("f")
        if not future or len(homes) == 1 or any(card in table.wanted(pile) for pile in homes):
            return super().explain_misfit(table, drop)
        yet = " yet" if any(card in cards for cards in future) else ""
        reason = f"{card} cannot go home{yet}: {target} needs {any_of(future[0])}."
        ranks = [{later.rank for later in cards} for cards in future]
        if card.rank is Rank.ACE and ranks[-2:] == [{Rank.KING}, {Rank.ACE}]:
            return f"{reason} In this game aces go last, after kings."
        return reason


@dataclass(eq=False, repr=False)
class FinishedRuns(Foundations):
    """Foundations that take only a whole run from the tableau, as soon as it is complete."""

    build: Build | None = field(default_factory=lambda: Build.down(SAME_SUIT))
    _: KW_ONLY
    start: Rank | Start = Rank.KING

    def wanted(self, table: Table, pile: Pile) -> frozenset[Card]:
        return frozenset()

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot go home alone: a finished run leaves by itself."

    def settle(self, table: Table, pile: Pile) -> None:
        if table[pile] or (pile.place and not table._cards[pile.index - 1]):
            return
        size = self.capacity or SUIT_LENGTH
        for source in table.select("t"):
            run = table._cards[source.index][-size:]
            whole = len(run) == size and run[0] in self.starters(table, pile)
            if whole and self.run_build.run_length(run) == size:
                table.move(source, pile, size)
                return


@dataclass(eq=False, repr=False, kw_only=True)
class Discard(PileKind):
    """Where pairs go, and any card of the rank that goes `alone`."""

    letter = "x"
    noun = "discard pile"
    home = True

    alone: Rank | None = None
    lift: Lift = Lift.NONE

    def __post_init__(self) -> None:
        if self.start not in (Start.NEVER, self.alone):
            raise RulesError("A discard pile takes alone=, such as Rank.KING, in place of start=.")
        self.start = self.alone or Start.NEVER

    def wanted(self, table: Table, pile: Pile) -> frozenset[Card]:
        return self.starters(table, pile)

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        only = f"only {self.alone.word}s go alone" if self.alone else "cards go in pairs"
        return f"{drop.card} cannot be discarded by itself: {only}."


def cards_to_come(table: Table, pile: Pile) -> Iterator[frozenset[Card]]:
    """What a foundation could take next, then what could follow that, until it is full."""
    cards, build = table.wanted(pile), pile.kind.build
    for _ in range(len(table[pile]), pile.kind.capacity or SUIT_LENGTH):
        if not cards:
            return
        yield cards
        cards = frozenset(later for card in cards if build for later in build.followers(card))
