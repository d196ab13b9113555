"""A game's rules as a whole: its piles, its words, its pack and its goal."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from sol_solitaire.model import cards as packs
from sol_solitaire.model.cards import Card, Cards
from sol_solitaire.rules.overrides import overridable
from sol_solitaire.rules.scoring import Scoring
from sol_solitaire.rules.table import Drop, PileKind, Table
from sol_solitaire.rules.vocabulary.dealing import Redeal
from sol_solitaire.rules.vocabulary.goals import Goal, Objective, objective_of
from sol_solitaire.rules.vocabulary.openings import Opening
from sol_solitaire.rules.vocabulary.piles import Cells, Reserve, Stock
from sol_solitaire.rules.vocabulary.word import Word


@overridable
class Rules:
    """The piles and words of a game, in any order, with whatever concerns them all.

    For a rule that no word can say, subclass it and override any method. The subclass's docstring
    goes on the game's rules page. `redeals` is for a game that overrides `deal` to redeal.
    `shape` draws the table, as rows of pile names.
    """

    replaces: ClassVar[Sequence[str]] = ()
    """The keywords whose sentences its overrides make untrue, so the rules page leaves them out."""

    def __init__(
        self,
        *kinds: PileKind | Word,
        pack: Iterable[Card] = packs.pack(),
        goal: Goal | Objective | str = Goal.HOME,
        redeals: int = 0,
        reshuffles: bool = False,
        scoring: Scoring | None = None,
        shape: str = "",
    ) -> None:
        # An option may take the last cell away.
        kinds = tuple(k for k in kinds if not (isinstance(k, Cells | Reserve) and k.count == 0))
        self.kinds = tuple(kind for kind in kinds if not isinstance(kind, Word))
        words = [word for word in (*kinds, goal) if isinstance(word, Word)]
        self.words = [word for word in words if not isinstance(word, Redeal) or word.times != 0]
        """The words that it was given."""
        self.pack: Cards = tuple(pack)
        self.goal = goal.words if isinstance(goal, Objective) else goal
        """A `Goal`; or for any other, the words that follow "You win when"."""
        self.stock = next((kind for kind in kinds if isinstance(kind, Stock)), None)
        usual = redeals or (self.stock.redeals if self.stock else 0)
        self.redeals = next((word.times for word in words if isinstance(word, Redeal)), usual)
        """How many the game opens with: None for no limit."""
        self.reshuffles = reshuffles or any(word.shuffles for word in self.words)
        self.scoring = scoring
        self.shape = shape

    def shuffle(self, seed: int) -> list[Card]:
        """The cards in the order in which the seed deals them."""
        return opening_of(self).shuffle(self.pack, seed)

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        """Deal the opening onto an empty table."""
        opening_of(self).lay_out(table, cards)

    def check_move(self, table: Table, drop: Drop) -> str | None:
        """Why a move that both its piles allow is refused all the same; or None."""
        return None

    def check_deal(self, table: Table) -> str | None:
        """Why `deal` is refused; or None."""
        if self.stock and self.redeals == self.stock.redeals:
            return self.stock.check_deal(table)
        if self.redeals and table.piles._referee.has_own_deal:
            return None if table.redeals else "There is no redeal left."
        return table.piles._referee.usual.check_deal(table)

    def deal(self, table: Table) -> None:
        """Make a legal `deal`."""
        (self.stock or table.piles._referee.usual).deal(table)

    def deal_summary(self, table: Table) -> str:
        """What `deal` would do now, in a few words that start with a verb: `turn a card`."""
        return (self.stock or table.piles._referee.usual).deal_summary(table)

    def settle(self, table: Table) -> None:
        """Do what is automatic, after the piles have. It repeats until nothing changes."""

    def is_won(self, table: Table) -> bool:
        """Whether the game is won."""
        return table.piles._referee.usual.is_won(table)

    def progress(self, table: Table) -> int:
        """A number that is higher nearer a win. It guides solvers, and never decides a game."""
        return table.piles._referee.usual.progress(table)

    def tally(self, table: Table) -> str:
        """How far the game has come, in a few words for the top of the board."""
        return goal_of(self).tally(table)


def opening_of(rules: Rules) -> Opening:
    """The word that deals the game."""
    return next((word for word in rules.words if isinstance(word, Opening)), Opening())


def goal_of(rules: Rules) -> Objective:
    """The word that says what wins."""
    given = (word for word in rules.words if isinstance(word, Objective))
    return next(given, None) or objective_of(rules.goal)
