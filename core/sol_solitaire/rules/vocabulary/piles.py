"""The kinds of pile that games are made of. Each is a set of defaults, and has no rule in code."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from sol_solitaire.model.cards import SUIT_LENGTH, Rank
from sol_solitaire.model.errors import RulesError
from sol_solitaire.rules.build import SAME_SUIT, Build
from sol_solitaire.rules.overrides import overridable
from sol_solitaire.rules.table import JudgesGame, PileKind, Table
from sol_solitaire.rules.terms import Layout, Lift, Start


@overridable
@dataclass(eq=False, repr=False, kw_only=True)
class Stock(PileKind):
    """The cards left over from the opening, face down, and what `deal` does with them.

    It deals `turn` cards to each pile that it deals `onto`, a row at a time. With `onto=""` it
    never deals. Once it is empty, a redeal gathers those piles, so that the last comes out first.
    """

    letter = "s"
    noun = "stock"

    onto: str = "w"
    turn: int = 1
    in_lots: bool = False
    """Whether each pile gets all its cards before the next gets any."""
    gather: str = ""
    """The piles that a redeal gathers, if not as is usual, in the order in which they come out."""
    redeals: int | None = 0
    """None for no limit."""
    into_spaces: bool = True
    """Whether it may deal while one of its piles is empty."""
    lift: Lift = Lift.NONE
    turns_up: bool = False

    def check_deal(self, table: Table) -> str | None:
        """Why the stock can neither deal nor redeal now; or None."""
        return self._dealer(table).check_deal(table)

    def deal(self, table: Table) -> None:
        """Turn cards, deal a row or redeal."""
        self._dealer(table).deal(table)

    def deal_summary(self, table: Table) -> str:
        """What `deal` would do now, in a few words that start with a verb: `turn a card`."""
        return self._dealer(table).deal_summary(table)

    def _dealer(self, table: Table) -> JudgesGame:
        self._usual(table.piles["s"])
        return table.piles._referee.usual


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
    hides_if_squared = True

    _: KW_ONLY
    face_down: bool | int | Sequence[int] = True


@dataclass(eq=False, repr=False)
class Depot(Reserve):
    """A reserve whose cards all show, and on which a group may be put."""

    takes_groups = True

    _: KW_ONLY
    face_down: bool | int | Sequence[int] = False
    start: Rank | Start = Start.ANY
    layout: Layout = Layout.FAN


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


@dataclass(eq=False, repr=False)
class FinishedRuns(Foundations):
    """Foundations that take only a whole run from the tableau, as soon as it is complete."""

    build: Build | None = field(default_factory=lambda: Build.down(SAME_SUIT))
    _: KW_ONLY
    start: Rank | Start = Rank.KING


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
