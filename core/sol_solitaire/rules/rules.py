"""A game's rules as a whole: its piles, its pack and its goal."""

from collections.abc import Iterable
from enum import Enum

from sol_solitaire.model import cards as packs
from sol_solitaire.model.cards import Card, Cards
from sol_solitaire.model.phrases import counted
from sol_solitaire.model.shuffle import shuffled
from sol_solitaire.rules import opening
from sol_solitaire.rules.scoring import Scoring
from sol_solitaire.rules.table import Drop, Pile, PileKind, Table
from sol_solitaire.rules.vocabulary.piles import SUIT_LENGTH, FinishedRuns, Stock


class Goal(Enum):
    """What wins."""

    HOME = "every card is on a foundation or discarded"
    CLEAR = "the tableau is empty"
    RUNS = "every card is in the tableau, in piles that each run from king to ace"


class Rules:
    """The piles of a game, in any order, with whatever concerns them all.

    For an odd rule, subclass it and override any method. The subclass's docstring goes on the
    game's rules page. `redeals` is for a game that overrides `deal` to redeal in its own way.
    """

    def __init__(
        self,
        *kinds: PileKind,
        pack: Iterable[Card] = packs.pack(),
        goal: Goal | str = Goal.HOME,
        redeals: int = 0,
        reshuffles: bool = False,
        scoring: Scoring | None = None,
    ) -> None:
        self.kinds = kinds
        self.pack: Cards = tuple(pack)
        self.goal = goal
        """A `Goal`; or, where `is_won` is overridden, words that follow "You win when"."""
        self.stock = next((kind for kind in kinds if isinstance(kind, Stock)), None)
        self.redeals = redeals or (self.stock.redeals if self.stock else 0)
        """How many the game opens with: None for no limit."""
        self.reshuffles = reshuffles
        self.scoring = scoring

    def shuffle(self, seed: int) -> list[Card]:
        """The cards in the order in which the seed deals them."""
        return shuffled(self.pack, seed)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        """Deal the opening onto an empty table."""
        opening.lay_out(table, cards)

    def check_move(self, table: Table, drop: Drop) -> str | None:
        """Why a move that both its piles allow is refused all the same; or None."""
        return None

    def check_deal(self, table: Table) -> str | None:
        """Why `deal` is refused; or None."""
        if self.stock and self.redeals == self.stock.redeals:
            return self.stock.check_deal(table)
        if not self.redeals:
            return "This game has no stock and no redeal."
        return None if table.redeals else "There is no redeal left."

    def deal(self, table: Table) -> None:
        """Make a legal `deal`."""
        if self.stock:
            self.stock.deal(table)

    def settle(self, table: Table) -> None:
        """Do what is automatic, after the piles have. It repeats until nothing changes."""

    def is_won(self, table: Table) -> bool:
        """Whether the game is won."""
        cards = table._cards
        if self.goal is Goal.RUNS:
            return all(_is_whole_run(table, pile) for pile in table.piles if cards[pile.index])
        to_empty = table.select("t") if self.goal is Goal.CLEAR else table.piles.in_play
        return not any(cards[pile.index] for pile in to_empty)

    def progress(self, table: Table) -> int:
        """A number that is higher nearer a win. It guides solvers, and never decides a game."""
        if self.goal is Goal.CLEAR:
            return -len(table.cards_in("t"))
        if self.goal is Goal.RUNS:
            return sum(_links(table, pile) for pile in table.select("t"))
        return sum(len(table[pile]) for pile in table.piles.home)

    def tally(self, table: Table) -> str:
        """How far the game has come, in a few words for the top of the board."""
        runs = len(self.pack) // SUIT_LENGTH
        if self.goal is Goal.CLEAR:
            return f"{counted(len(table.cards_in('t')), 'card')} left"
        if self.goal is Goal.RUNS:
            return f"runs {sum(_is_whole_run(table, pile) for pile in table.piles)}/{runs}"
        home = sum(len(table[pile]) for pile in table.piles.home)
        if any(isinstance(kind, FinishedRuns) for kind in self.kinds):
            return f"runs {home // SUIT_LENGTH}/{runs}"
        away = sum(len(table[pile]) for pile in table.piles.in_play)
        return f"home {home}/{home + away}" if table.piles.home else ""


def _is_whole_run(table: Table, pile: Pile) -> bool:
    cards = table[pile]
    return (
        pile.letter == "t"
        and len(cards) == SUIT_LENGTH
        and cards[0].rank is packs.Rank.KING
        and pile.kind.run_build.run_length(cards) == SUIT_LENGTH
    )


def _links(table: Table, pile: Pile) -> int:
    cards, build = table[pile], pile.kind.run_build
    return sum(cards[place] in build.followers(cards[place - 1]) for place in range(1, len(cards)))
