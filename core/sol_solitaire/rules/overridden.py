"""The referees of a game that overrides methods. No other game uses them.

Each passes a question to the game's own class. Where that class leaves a method alone, or calls
`super()`, the question comes back to `usual`, which answers from the clauses.
"""

from collections.abc import Mapping, Sequence
from typing import cast

from sol_solitaire.model.cards import WITH_JOKER, Card
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.primitives.clauses import Clause
from sol_solitaire.rules.referee import GameReferee, PileReferee
from sol_solitaire.rules.rules import Rules
from sol_solitaire.rules.table import Drop, Pile, Table
from sol_solitaire.rules.vocabulary.word import Word


class OverriddenPile(PileReferee):
    """The referee of a pile whose kind overrides a method."""

    def __init__(self, pile: Pile, clauses: Mapping[Clause, Word]) -> None:
        super().__init__(pile, clauses)
        self._kind, own = pile.kind, overrides(pile.kind)
        self.has_own_lift, self.has_own_drop = "check_lift" in own, "check_drop" in own
        self.has_own_placing |= bool(own & {"check_drop", "explain_misfit", "receive"})

    @property
    def usual(self) -> PileReferee:
        return cast(PileReferee, super())

    def sizes_to_try(self, table: Table) -> Sequence[int]:
        if self.has_own_lift:
            return range(1, self._kind.showing(table[self.pile]) + 1)
        return self.liftable(table)

    def cards_to_try(self, table: Table) -> frozenset[Card]:
        return WITH_JOKER if self.has_own_drop else self.wanted(table)

    def liftable(self, table: Table) -> Sequence[int]:
        return self._kind.liftable(table, self.pile)

    def check_lift(self, table: Table, size: int) -> str | None:
        return self._kind.check_lift(table, self.pile, size)

    def starters(self, table: Table) -> frozenset[Card]:
        return self._kind.starters(table, self.pile)

    def wanted(self, table: Table) -> frozenset[Card]:
        return self._kind.wanted(table, self.pile)

    def explain_misfit(self, table: Table, drop: Drop) -> str:
        return self._kind.explain_misfit(table, drop)

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        return self._kind.check_drop(table, drop)

    def can_rest(self, table: Table, source: Pile, depth: int) -> bool:
        # An override may expect the card to be on top of its pile.
        then = Table(table.piles, table.position())
        then.put(source, table[source][: len(table[source]) - depth + 1])
        return super().can_rest(then, source, 1)

    def receive(self, table: Table, drop: Drop) -> None:
        self._kind.receive(table, drop)

    def settle(self, table: Table) -> None:
        self._kind.settle(table, self.pile)


class OverriddenGame(GameReferee):
    """The referee of a game whose `Rules`, or whose stock, overrides a method."""

    def __init__(self, rules: Rules, clauses: Mapping[Clause, Word]) -> None:
        super().__init__(clauses)
        self._rules, own = rules, overrides(rules) | overrides(rules.stock)
        self.has_own_deal, self.has_own_deal_summary = "deal" in own, "deal_summary" in own

    @property
    def usual(self) -> GameReferee:
        return cast(GameReferee, super())

    def check_move(self, table: Table, drop: Drop) -> str | None:
        return self._rules.check_move(table, drop)

    def check_deal(self, table: Table) -> str | None:
        return self._rules.check_deal(table)

    def deal(self, table: Table) -> None:
        self._rules.deal(table)

    def settle(self, table: Table) -> None:
        self._rules.settle(table)

    def is_won(self, table: Table) -> bool:
        return self._rules.is_won(table)

    def progress(self, table: Table) -> int:
        return self._rules.progress(table)
