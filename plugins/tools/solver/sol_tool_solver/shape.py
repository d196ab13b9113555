"""What a game's rule data says, in the terms that a search needs."""

from functools import cached_property

from sol_solitaire import (
    Build,
    Card,
    FinishedRuns,
    Foundations,
    Game,
    Goal,
    Lift,
    PileKind,
    Position,
    Rank,
    Start,
    Stock,
)
from sol_solitaire.tools import overrides

_HARMLESS = {"shuffle", "lay_out", "progress", "tally", "explain_misfit"}
"""Overrides that change neither what is legal nor what a move does."""


class Shape:
    """Each part is worked out when it is first asked for."""

    def __init__(self, game: Game, base: Rank | None) -> None:
        self.game, self.base, self.rules = game, base, game.rules
        self.piles = list(game.piles)
        self.cards = frozenset(game.rules.pack)
        stock = game.rules.stock
        self.dealt_onto = game.piles.select(stock.onto) if stock else ()
        self.building = [pile for pile in self.piles if pile.kind.build and not pile.kind.home]
        self.foundations = [pile for pile in self.piles if isinstance(pile.kind, Foundations)]

    @cached_property
    def plain(self) -> bool:
        """Whether the rule data says everything. Any override turns every pruning off."""
        own = frozenset().union(*map(overrides, (self.rules, *self.rules.kinds)))
        moving_base = any(pile.kind.lift is not Lift.NONE for pile in self.foundations)
        odd_base = has_base(self.game) and (moving_base or not self.base)
        odd_faces = any(kind.turns_up == isinstance(kind, Stock) for kind in self.rules.kinds)
        return own <= _HARMLESS and not odd_base and not odd_faces

    @property
    def gathers_runs(self) -> bool:
        """Whether the game is won by whole runs, and not card by card."""
        finished = any(isinstance(kind, FinishedRuns) for kind in self.rules.kinds)
        return finished or self.rules.goal is Goal.RUNS

    def starters(self, kind: PileKind) -> frozenset[Card]:
        """The cards that an empty pile takes."""
        rank = self.base if kind.start is Start.BASE else kind.start
        return frozenset(card for card in self.cards if rank in (Start.ANY, card.rank))

    @cached_property
    def places(self) -> dict[Card, float]:
        """Roughly when each card goes home, from 0. It only ever guides a search."""
        found: dict[Card, list[int]] = {card: [] for card in self.cards}
        for kind in {pile.kind for pile in self.foundations}:
            cards, reached = self.starters(kind), set[Card]()
            for place in range(len(Rank)):
                for card in cards - reached:
                    found[card].append(place)
                reached |= cards
                cards = self.cards & {
                    then for card in cards for then in followers(kind.build, card)
                }
        return {card: sum(each) / len(each) if each else 0 for card, each in found.items()}

    @cached_property
    def guests(self) -> dict[Card, frozenset[Card]]:
        """The cards that could be built on each, anywhere but at home."""
        builds = {pile.kind.build for pile in self.building}
        return {
            card: self.cards & {guest for build in builds for guest in followers(build, card)}
            for card in self.cards
        }

    @cached_property
    def regathers_rows(self) -> bool:
        """Whether a redeal gathers piles other than a single waste."""
        rows = len(self.dealt_onto) > 1 or any(pile.letter != "w" for pile in self.dealt_onto)
        return rows and self.rules.redeals != 0

    @cached_property
    def has_covers_or_pairs(self) -> bool:
        return any(pile.covered_by or pile.kind.removes_pairs for pile in self.piles)


def has_base(game: Game) -> bool:
    return any(kind.start is Start.BASE for kind in game.rules.kinds)


def followers(build: Build | None, card: Card) -> frozenset[Card]:
    return build.followers(card) if build else frozenset()


def is_settled(game: Game, position: Position) -> bool:
    """Whether nothing automatic is waiting to happen, as it may be in a position made by hand."""
    table = game.table(position)
    for pile in game.piles:
        pile.kind.settle(table, pile)
    return table.position() == position
