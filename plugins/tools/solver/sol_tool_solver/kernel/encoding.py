"""A game's rule data as the flat tables of numbers that drive the kernel."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise

from sol_solitaire import (
    DEAL,
    Build,
    Card,
    Discard,
    FinishedRuns,
    Goal,
    Layout,
    Lift,
    Move,
    Pile,
    Position,
    Rank,
    pack,
)
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.kernel import codes

_PACK = pack()
_CODES = {card: code for code, card in enumerate(_PACK)}
_CODES |= {card.down: code + codes.DOWN for card, code in _CODES.items()}
_LIFTS = [Lift.NONE, Lift.TOP, Lift.RUN, Lift.SUPERMOVE, Lift.TOP_OR_PILE, Lift.ANY]
_GOALS = [Goal.HOME, Goal.CLEAR, Goal.RUNS]
_MOST_REFILLS = 4


def can_express(analysis: Analysis) -> bool:
    """Whether the tables say all that the game's rules do."""
    rules, piles = analysis.rules, analysis.piles
    small = len(piles) <= codes.PILES and len(rules.pack) < codes.DEPTH
    hidden_groups = any(
        pile.letter == "r"
        and pile.kind.layout is Layout.SQUARED
        and _LIFTS.index(pile.kind.lift) > 1
        for pile in piles
    )
    short_lists = all(len(pile.refill) <= _MOST_REFILLS for pile in piles)
    runs_defined = rules.goal is not Goal.RUNS or all(
        map(_run_build, analysis.game.piles.select("t"))
    )
    return analysis.plain and small and short_lists and runs_defined and not hidden_groups


def can_hold(position: Position) -> bool:
    """Whether its redeals fit a byte, and its face-down cards lie lowest, as `unknown_counts` suppose."""
    pairs = (pair for cards in position.cards for pair in pairwise(cards))
    upside_down = any(below.face_up and not card.face_up for below, card in pairs)
    return (position.redeals or 0) < codes.UNLIMITED and not upside_down


def cards_mask(cards: Iterable[Card]) -> int:
    """A set of cards as bits."""
    return sum(1 << _CODES[card] for card in set(cards))


def piles_mask(piles: Iterable[Pile]) -> int:
    """A set of piles as bits."""
    return sum(1 << pile.index for pile in set(piles))


def by_card(value: Callable[[Card], int], otherwise: int = 0) -> list[int]:
    """A table with an entry for each face-up card, and `otherwise` for the rest."""
    return [*map(value, _PACK), *[otherwise] * (codes.SIDES - codes.CARDS)]


def code_of(card: Card | None) -> int:
    """A card's number."""
    return _CODES[card] if card else codes.NO_CARD


def encoded(position: Position) -> list[int]:
    """The redeals left, and then each pile's length and cards."""
    numbers = [codes.UNLIMITED if position.redeals is None else position.redeals]
    for cards in position.cards:
        numbers += [len(cards), *map(_CODES.__getitem__, cards)]
    return numbers


class Tables:
    """Most have an entry for each pile. `fits` and `runs` have one for each pile and card."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        rules, stock, select = analysis.rules, analysis.rules.stock, analysis.game.piles.select
        self.pile_count = len(analysis.piles)
        self.goal = _GOALS.index(rules.goal) if isinstance(rules.goal, Goal) else codes.HOME
        self.lift = self.by_pile(lambda pile: _LIFTS.index(pile.kind.lift))
        self.capacity = self.by_pile(lambda pile: pile.kind.capacity or codes.DEPTH)
        self.starters = self.by_pile(lambda pile: cards_mask(analysis.starters(pile.kind)))
        self.sources = self.by_pile(lambda pile: piles_mask(pile.sources))
        self.start_sources = self.by_pile(lambda pile: piles_mask(pile.start_sources))
        self.covers = self.by_pile(lambda pile: piles_mask(pile.covered_by))
        self.takes_groups = self.by_pile(lambda pile: pile.kind.takes_groups)
        self.pairs = self.by_pile(lambda pile: pile.kind.removes_pairs)
        self.is_discard = self.by_pile(lambda pile: isinstance(pile.kind, Discard))
        self.run_size = self.by_pile(_finished_run_size)
        self.follows_pile = self.by_pile(lambda pile: pile.place > 0)
        self.refill = self.by_pile(_refill_list)
        self.fits = self._by_pile_and_card(lambda pile: pile.kind.build)
        self.runs = self._by_pile_and_card(_run_build)
        self.tableau, self.cells = piles_mask(select("t")), piles_mask(select("c"))
        self.home = piles_mask(analysis.game.piles.home)
        self.to_empty = (
            self.tableau if rules.goal is Goal.CLEAR else piles_mask(analysis.game.piles.in_play)
        )
        self.first_home = min(
            (pile.index for pile in analysis.game.piles.home), default=codes.PILES
        )
        self.kings = cards_mask(card for card in _PACK if card.rank is Rank.KING)
        self.stock = select("s")[0].index if stock else -1
        self.discard = select("x")[0].index if select("x") else -1
        self.dealt_onto = _padded([pile.index for pile in analysis.dealt_onto], codes.PILES)
        self.dealt_count = len(analysis.dealt_onto)
        self.turn = stock.turn if stock else 1
        self.into_spaces = bool(stock and stock.into_spaces)
        self.has_redeals = bool(stock and stock.redeals != 0)

    def by_pile(self, value: Callable[[Pile], int]) -> list[int]:
        """A table with an entry for each pile."""
        return _padded([int(value(pile)) for pile in self.analysis.piles], codes.PILES)

    def decoded(self, move: int) -> Move:
        """The move that a number stands for."""
        if move == codes.DEAL:
            return DEAL
        piles = self.analysis.piles
        source, target = piles[move % codes.PILES], piles[move // codes.TARGET % codes.PILES]
        return Move(source.name, target.name, move // codes.SIZE)

    def _by_pile_and_card(self, build_of: Callable[[Pile], Build | None]) -> list[int]:
        table = [mask for pile in self.analysis.piles for mask in _masks(build_of(pile))]
        return _padded(table, codes.PILES * codes.SIDES)


@lru_cache(maxsize=64)
def _masks(build: Build | None) -> list[int]:
    return by_card(lambda card: cards_mask(build.followers(card)) if build else 0)


def _padded(values: list[int], size: int) -> list[int]:
    return values + [0] * (size - len(values))


def _run_build(pile: Pile) -> Build | None:
    return pile.kind.run or pile.kind.build


def _finished_run_size(pile: Pile) -> int:
    return (pile.kind.capacity or len(Rank)) if isinstance(pile.kind, FinishedRuns) else 0


def _refill_list(pile: Pile) -> int:
    """The piles in order, each plus one, as digits in base `SIDES`."""
    return sum((source.index + 1) * codes.SIDES**place for place, source in enumerate(pile.refill))
