"""What all kinds of pile share: the rule data, and the methods that a game may override."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import ClassVar

from sol_solitaire.model.cards import EVERY_CARD, Card, Cards, Rank, Suit
from sol_solitaire.model.phrases import capitalised, counted
from sol_solitaire.rules import reasons
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.pile import Pile, pile_ranges
from sol_solitaire.rules.table import Drop, Table
from sol_solitaire.rules.terms import Layout, Lift, Start

NO_CARDS: frozenset[Card] = frozenset()


@cache
def _of_rank(rank: Rank) -> frozenset[Card]:
    return frozenset(card for card in EVERY_CARD if card.rank == rank)


@dataclass(eq=False, repr=False)
class PileKind:
    """Some piles that play alike.

    For an odd rule, subclass a kind and override `check_lift`, `check_drop`, `receive` or
    `settle`. The subclass's docstring goes on the game's rules page.
    """

    letter: ClassVar[str]
    noun: ClassVar[str] = "pile"
    home: ClassVar[bool] = False
    """Cards here count towards the win."""
    out_of_play: ClassVar[bool] = False
    takes_groups: ClassVar[bool] = False

    count: int = 1
    build: Build | None = None
    _: KW_ONLY
    cards: int | Sequence[int] = 0
    face_down: bool | int | Sequence[int] = False
    turns_up: bool = True
    laid_out: bool | Suit = False
    to_bottom: Rank | None = None
    lift: Lift = Lift.TOP
    run: Build | None = None
    start: Rank | Start = Start.NEVER
    start_sources: str = ""
    sources: str = ""
    refill: str = ""
    capacity: int | None = None
    covered_by: Mapping[int, Sequence[int]] = field(default_factory=dict)
    layout: Layout = Layout.SQUARED
    columns: int = 13

    def check_lift(self, table: Table, pile: Pile, size: int) -> str | None:
        """Why the top `size` cards, all of them showing, may not be picked up; or None."""
        return None if size in self.liftable(table, pile) else reasons.no_lift(table, pile, size)

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        """Why the cards may not land on this pile; or None."""
        source, target, cards, onto = drop
        if len(cards) > 1 and not self.takes_groups:
            return f"{target} takes one card at a time."
        if cards[0] not in self.wanted(table, target):
            return self.explain_misfit(table, drop)
        sources = target.sources if onto else target.start_sources
        if source not in sources:
            allowed = pile_ranges([pile for pile in table.piles if pile in sources], "or")
            taker = target if onto else f"the empty {target}"
            return f"{cards[0]} cannot come from {source}: {taker} takes only from {allowed}."
        if self.capacity and len(cards) > 1 and len(table[target]) + len(cards) > self.capacity:
            return f"{target} holds at most {counted(self.capacity, 'card')}."
        if source.kind.lift is Lift.SUPERMOVE and len(cards) > 1:
            return _check_supermove(table, drop)
        return None

    def receive(self, table: Table, drop: Drop) -> None:
        """Make a legal move onto this pile."""
        if drop.onto and self.removes_pairs:
            table.move(drop.target, "x")
            table.move(drop.source, "x")
        else:
            table.move(drop.source, drop.target, len(drop.cards))

    def settle(self, table: Table, pile: Pile) -> None:
        """Do what is automatic. It is called after every move, until nothing changes."""
        if cards := table._cards[pile.index]:
            if not cards[-1].face_up and self.turns_up and not table.covering(pile):
                table.turn_up(pile)
            return
        for source in pile.refill:
            if table[source]:
                table.move(source, pile)
                return

    @property
    def removes_pairs(self) -> bool:
        """Whether a card played here leaves with the one that it was played on."""
        return self.build is not None and self.build.removes_pairs

    @property
    def run_build(self) -> Build:
        """The build that a run must follow to move."""
        return self.run or self.build or Build.anything()

    def liftable(self, table: Table, pile: Pile) -> Sequence[int]:
        """The numbers of cards that the rule data lets leave the pile, smallest first."""
        cards, lift = table._cards[pile.index], self.lift
        if not cards or not cards[-1].face_up or lift is Lift.NONE:
            return ()
        if pile.covered_by and table.covering(pile):
            return ()
        if lift is Lift.TOP or len(cards) == 1:
            return (1,)
        if lift is Lift.RUN or lift is Lift.SUPERMOVE:
            return range(1, self.run_build.run_length(cards) + 1)
        showing = self.showing(cards)
        if lift is Lift.ANY:
            return range(1, showing + 1)
        return (1, showing) if showing == len(cards) else (1,)

    def showing(self, cards: Cards) -> int:
        """How many cards the player can see, counting down from the top."""
        for size, card in enumerate(reversed(cards)):
            if not card.face_up:
                return size
        return len(cards)

    def seen(self, cards: Cards) -> Cards:
        """The pile as the player knows it: every card that they cannot see is face down."""
        return cards

    def wanted(self, table: Table, pile: Pile) -> frozenset[Card]:
        """The cards that the rule data lets land on the pile now."""
        cards = table._cards[pile.index]
        if pile.covered_by and table.covering(pile):
            return NO_CARDS
        if not cards:
            return self.starters(table, pile)
        if self.build is None or self._is_full(cards):
            return NO_CARDS
        return self.build.followers(cards[-1])

    def starters(self, table: Table, pile: Pile) -> frozenset[Card]:
        """The cards that may start the pile when it is empty."""
        start = self.start
        if start is Start.BASE:
            start = table.base_rank or (Start.ANY if pile.name == "f1" else Start.NEVER)
        if isinstance(start, Rank):
            return _of_rank(start)
        return EVERY_CARD if start is Start.ANY else NO_CARDS

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        """Why a card that the pile does not want is refused: the rule, and what would fit."""
        return reasons.misfit(table, drop)

    def _is_full(self, cards: Cards) -> bool:
        return self.capacity is not None and len(cards) >= self.capacity and not self.removes_pairs


def _check_supermove(table: Table, drop: Drop) -> str | None:
    cells = len(table.spaces("c"))
    spaces = sum(pile is not drop.target for pile in table.spaces("t"))
    limit = (cells + 1) << spaces
    if len(drop.cards) <= limit:
        return None
    room = f"with {counted(cells, 'free cell')} and {counted(spaces, 'spare pile')}"
    return f"{drop.card} heads {len(drop.cards)} cards. {capitalised(room)}, only {limit} can move."
