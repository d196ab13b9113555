"""Words for what leaves a pile."""

from collections.abc import Iterator

from sol_solitaire.model.cards import EVERY_CARD
from sol_solitaire.model.phrases import capitalised, counted
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.primitives.clauses import Clause, Lifts, Supermove
from sol_solitaire.rules.supermove import longest_group, stopovers
from sol_solitaire.rules.table import Drop, Pile, Piles, Table
from sol_solitaire.rules.terms import Layout, Lift
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.piles import Stock
from sol_solitaire.rules.vocabulary.wording import not_a_run

_ANY_ORDER = Build.anything()


class Lifting(Keyword):
    """`lift=` and `run=`: the cards that may be picked up."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        kind = self.kind
        match kind.lift:
            case Lift.NONE:
                pass
            case lift if lift is Lift.TOP or self._shows_one:
                yield Lifts(pile)
            case Lift.RUN:
                yield Lifts(pile, kind.run_build)
            case Lift.SUPERMOVE:
                yield Lifts(pile, kind.run_build)
                yield Supermove(pile, *self._ways(piles))
            case Lift.ANY | Lift.TOP_OR_PILE:
                yield Lifts(pile, _ANY_ORDER, whole=kind.lift is Lift.TOP_OR_PILE)

    def describe(self, piles: Piles) -> str:
        kind = self.kind
        run = f"run that goes {kind.run.words}" if kind.run else "run of properly built cards"
        match kind.lift:
            case Lift.NONE if kind.home:
                return "You may not take a card back."
            case Lift.NONE:
                return "You may not move cards from here."
            case lift if lift is Lift.TOP or self._shows_one:
                return self._one_card(piles)
            case Lift.RUN if kind.run or kind.build:
                return f"You may move the top card, or any {run}."
            case Lift.SUPERMOVE:
                cells = "free cells and " if piles.select("c") else ""
                return (
                    f"You may move the top card. A {run} moves as one if it could go card by card"
                    f" through the {cells}spaces."
                )
            case Lift.TOP_OR_PILE:
                return "You may move the top card or the whole pile."
        return "You may move any face-up card, with all that lies on it."

    @property
    def _shows_one(self) -> bool:
        return self.kind._shows_only_its_top and "showing" not in overrides(self.kind)

    def _one_card(self, piles: Piles) -> str:
        kind = self.kind
        if kind.home:
            return "You may take the top card back."
        if isinstance(kind, Stock):
            return (
                f"You may play its top card{' when that is face up' if not kind.turns_up else ''}."
            )
        stacks = kind.build is not None and not kind.removes_pairs
        is_dealt_on = "s" in piles and (
            kind.layout not in (Layout.GRID, Layout.PYRAMID)
            or self.own[0] in piles.select(getattr(piles["s"].kind, "onto", ""))
        )
        if kind.capacity == 1 or (kind.cards == 1 and not stacks and not is_dealt_on):
            if len(self.own) == 1:
                return "You may move the card that lies there."
            if kind.covered_by:
                return "You may play only a free card."
            return "" if kind.removes_pairs else "You may move the card from any of them."
        return f"You may move {'only ' if stacks and kind.takes_groups else ''}the top card."

    def lift_refusal(self, table: Table, pile: Pile, size: int) -> str:
        kind, cards = self.kind, table[pile]
        if kind.lift is Lift.TOP:
            return (
                f"{cards[-size]} lies under {counted(size - 1, 'card')}, and cards move one at a"
                f" time. Only {cards[-1]} can move from {pile}."
            )
        if kind.lift is Lift.TOP_OR_PILE:
            return f"Only the top card or the whole pile can move from {pile}."
        return not_a_run(table, pile, size)

    def refusal(self, table: Table, drop: Drop) -> str:
        cells, spaces = self._ways(table.piles)
        stops = stopovers(table, drop, cells, spaces)
        spare = sum(stop.holds_runs for stop in stops)
        room = f"{counted(len(stops) - spare, 'free cell')} and {counted(spare, 'spare pile')}"
        if len(stops) < len(set(table.spaces(cells | spaces)) - {drop.target}):
            room += " that they could use"
        limit = longest_group(stops)
        outcome = f"only {limit} can move" if limit < len(drop.cards) else "they cannot all move"
        return (
            f"{drop.card} heads {len(drop.cards)} cards. {capitalised(f'with {room}')}, {outcome}."
        )

    def _ways(self, piles: Piles) -> tuple[frozenset[Pile], frozenset[Pile]]:
        """The piles that could hold one card on the way, and those that could hold a run."""
        usable = [
            pile
            for pile in piles.select("c t")
            if pile.kind.lift is not Lift.NONE or "check_lift" in overrides(pile.kind)
        ]
        kinds = {pile.kind for pile in usable if pile.letter == "t" and not pile.kind.capacity}
        alike = {kind for kind in kinds if _allows_runs(kind.build, self.kind.run_build)}
        spaces = frozenset(pile for pile in usable if pile.kind in alike)
        return frozenset(usable) - spaces, spaces


def _allows_runs(build: Build | None, run: Build) -> bool:
    if build is None or build.removes_pairs:
        return False
    return build is run or all(build.followers(c) >= run.followers(c) for c in EVERY_CARD)
