"""Words for what wins. Each gives the win, the progress towards it and the tally."""

from abc import abstractmethod
from collections.abc import Iterator
from enum import Enum

from sol_solitaire.model.cards import EVERY_CARD, SUIT_LENGTH, Rank, of_rank
from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.primitives.clauses import Clause, Win
from sol_solitaire.rules.primitives.conditions import (
    AllOf,
    CardCount,
    Condition,
    Empty,
    InOrder,
    Links,
    Measure,
    PilesInUse,
    Total,
)
from sol_solitaire.rules.table import Piles, Table
from sol_solitaire.rules.vocabulary.piles import FinishedRuns
from sol_solitaire.rules.vocabulary.word import Word


class Goal(Enum):
    """What wins."""

    HOME = "every card is on a foundation or discarded"
    CLEAR = "the tableau is empty"
    RUNS = "every card is in the tableau, in piles that each run from king to ace"


class Objective(Word):
    """A goal, given as `Rules(goal=...)`."""

    words: str
    """Completes the sentence "You win when ..."."""

    @abstractmethod
    def won(self, piles: Piles) -> Condition:
        """The win."""

    @abstractmethod
    def progress(self, piles: Piles) -> Measure:
        """A number that is higher nearer the win."""

    def tally(self, table: Table) -> str:
        """How far the game has come, in a few words for the top of the board."""
        return ""

    def lower(self, piles: Piles) -> Iterator[Clause]:
        yield Win(self.won(piles), self.progress(piles))

    def sentence(self, piles: Piles) -> str:
        return f"You win when {self.words}."


class _Usual(Objective):
    goal: Goal

    def sentence(self, piles: Piles) -> str:
        return f"You win when {self.goal.value}."


class _AllHome(_Usual):
    goal = Goal.HOME

    def won(self, piles: Piles) -> Condition:
        return Empty(piles.in_play)

    def progress(self, piles: Piles) -> Measure:
        return CardCount(piles.home)

    def tally(self, table: Table) -> str:
        piles = table.piles
        home, away = len(table.cards_in(piles.home)), len(table.cards_in(piles.in_play))
        if any(isinstance(pile.kind, FinishedRuns) for pile in piles):
            return f"runs {home // SUIT_LENGTH}/{len(piles.pack) // SUIT_LENGTH}"
        return f"home {home}/{home + away}" if piles.home else ""

    def sentence(self, piles: Piles) -> str:
        if len({pile.letter for pile in piles.home}) > 1:
            return super().sentence(piles)
        which = (
            "every card in play" if any(pile.kind.out_of_play for pile in piles) else "every card"
        )
        home = "the foundation" if len(piles.home) == 1 else "a foundation"
        return f"You win when {which} is {'discarded' if 'x' in piles else f'on {home}'}."


class _Cleared(_Usual):
    goal = Goal.CLEAR

    def won(self, piles: Piles) -> Condition:
        return Empty(piles.select("t"))

    def progress(self, piles: Piles) -> Measure:
        return Total([], [CardCount(piles.select("t"))])

    def tally(self, table: Table) -> str:
        return f"{counted(len(table.cards_in('t')), 'card')} left"


class _InRuns(_Usual):
    goal = Goal.RUNS
    build: Build | None = None
    first = of_rank(Rank.KING)

    def won(self, piles: Piles) -> Condition:
        tableau, cards = piles.select("t"), len(piles.pack)
        return AllOf(
            [
                Empty(set(piles) - set(tableau)),
                PilesInUse(tableau).exactly(cards // SUIT_LENGTH),
                Total(self._runs(piles)).exactly(cards),
            ]
        )

    def progress(self, piles: Piles) -> Measure:
        return Total(Links(run.piles, run.build) for run in self._runs(piles))

    def tally(self, table: Table) -> str:
        runs = self._runs(table.piles)
        whole = sum(run.of(table) == len(table[run.piles[0]]) == SUIT_LENGTH for run in runs)
        return f"runs {whole}/{len(table.piles.pack) // SUIT_LENGTH}"

    def sentence(self, piles: Piles) -> str:
        words = listed({pile.kind.run_build.words: None for pile in piles.select("t")}, "or")
        return (
            f"You win when every card is in the tableau, in piles that go {words} from king to ace."
        )

    def _runs(self, piles: Piles) -> list[InOrder]:
        return [
            InOrder([pile], self.first, self.build or pile.kind.run_build, SUIT_LENGTH)
            for pile in piles.select("t")
        ]


class WholeRuns(_InRuns):
    """Every card is in the tableau, in piles of 13 that follow the `build` from any first card."""

    first = EVERY_CARD

    def __init__(self, build: Build) -> None:
        super().__init__()
        self.build = build
        self.words = f"every card is in the tableau, in piles of 13 that go {build.words}"

    def sentence(self, piles: Piles) -> str:
        return Objective.sentence(self, piles)


class _InWords(_AllHome):
    """The goal of a game that overrides `is_won`. The tally and progress are still the usual."""

    def __init__(self, words: str) -> None:
        super().__init__()
        self.words = words

    def sentence(self, piles: Piles) -> str:
        return Objective.sentence(self, piles)


_USUAL = {each.goal: each() for each in (_AllHome, _Cleared, _InRuns)}


def objective_of(goal: Goal | str) -> Objective:
    """The word for a `Goal`, or for a goal in words."""
    return _USUAL[goal] if isinstance(goal, Goal) else _InWords(goal)


class CardsHome(Objective):
    """So many cards are on the foundations or discarded. `words` say what that comes to."""

    def __init__(self, count: int, words: str) -> None:
        super().__init__()
        self.count, self.words = count, words

    def won(self, piles: Piles) -> Condition:
        return self.progress(piles).at_least(self.count)

    def progress(self, piles: Piles) -> Measure:
        return CardCount(piles.home)

    def tally(self, table: Table) -> str:
        where = "home" if table.select("f") else "discarded"
        return f"{where} {self.progress(table.piles).of(table)}/{self.count}"


class Cleared(Objective):
    """The piles are empty. `words` say what that comes to."""

    def __init__(self, piles: str, words: str) -> None:
        super().__init__(piles)
        self.words = words

    def won(self, piles: Piles) -> Condition:
        return Empty(self.select(piles))

    def progress(self, piles: Piles) -> Measure:
        return Total([CardCount(set(piles) - set(self.select(piles)))])

    def tally(self, table: Table) -> str:
        return f"{counted(len(table.cards_in(self.piles)), 'card')} left"
