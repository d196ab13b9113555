"""What every word of the vocabulary has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from inspect import cleandoc
from typing import ClassVar

from sol_solitaire.rules.primitives.clauses import Clause
from sol_solitaire.rules.table import Drop, Pile, PileKind, Piles, Table, required


class Word(ABC):
    """One rule: the clauses that it lowers to, its refusal, and its sentence on the rules page.

    Give it to `Rules(...)` among the piles. `piles` names those that it is about.
    """

    piles: str = ""
    replaces: ClassVar[Sequence[str]] = ()
    """The keywords, such as `"start"`, that it takes the place of on its piles."""
    shuffles: bool = False
    """Whether it shuffles in play, so that positions need a shuffle key."""

    in_reminder: ClassVar[bool] = False
    """Whether its sentence is needed even in the line of rules that stands under the cards."""

    said_with: ClassVar[str] = ""
    """The keyword beside whose sentence its own belongs, if it replaces none."""

    def __init__(self, piles: str = "") -> None:
        self.piles = piles

    @abstractmethod
    def lower(self, piles: Piles) -> Iterable[Clause]:
        """The rule, as clauses. `piles` are all the game's."""

    def sentence(self, piles: Piles) -> str:
        """What the rules page says. By default, the class's docstring."""
        return " ".join(cleandoc(type(self).__doc__ or "").split())

    def speaks_for(self, kind: PileKind) -> Sequence[str]:
        """The keywords that still hold on its piles, but whose sentences would mislead."""
        return ()

    def refusal(self, table: Table, drop: Drop) -> str:
        """Why one of its clauses refuses this move."""
        return f"{drop.card} cannot go to {drop.target}. {self.sentence(table.piles)}".strip()

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        """Why one of its clauses keeps so many cards from leaving a pile."""
        return f"{table[pile][-size]} cannot leave {pile}. {self.sentence(table.piles)}".strip()

    def deal_refusal(self, table: Table) -> str:
        """Why one of its clauses refuses `deal`."""
        return f"You cannot deal now. {self.sentence(table.piles)}".strip()

    def deal_summary(self, table: Table) -> str:
        """What its `Deal` would do now, in a few words that start with a verb."""
        return "deal"

    def select(self, piles: Piles, names: str | None = None) -> tuple[Pile, ...]:
        """Its own piles, or those with the names given. Raises RulesError for an unknown name."""
        return required(
            piles, self.piles if names is None else names, f"{type(self).__name__}(...)"
        )
