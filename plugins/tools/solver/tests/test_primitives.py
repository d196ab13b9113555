"""Games made of random clauses, played in the kernel and by `Game`.

The shipped games use only some of what each primitive can do. These use all of it.
"""

import random
from collections import Counter

import pytest

from sol_solitaire import (
    Build,
    Cells,
    Foundations,
    Rules,
    RulesError,
    Stock,
    Tableau,
    Waste,
    game,
)
from sol_solitaire import primitives as p
from sol_solitaire.vocabulary import Objective, Word
from sol_tool_solver.kernel.encoding import ENCODERS
from support.clauses import BUILDS, CLAUSES, CONDITIONS, MEASURES, PACK, Maker

GAMES_A_BATCH = 25


class Random(Word):
    shuffles = True

    def __init__(self, seed):
        super().__init__()
        self.seed = seed

    def lower(self, piles):
        maker = Maker(self.seed, piles)
        lifts = [maker.make(p.Lifts) for _ in range(3)]
        others = maker.several([cls for cls in CLAUSES if cls not in (p.Win, p.Lifts)], 10)
        clauses = [*lifts, *others, maker.make(p.Receive, p.Deal)]
        return [each for each in clauses if getattr(each, "pile", None) is not piles["f1"]]


class RandomGoal(Objective):
    words = "the dice say so"

    def __init__(self, seed):
        super().__init__()
        self.seed = seed

    def won(self, piles):
        return Maker(self.seed, piles).make(*CONDITIONS) & p.CardCount(piles.home).at_least(2)

    def progress(self, piles):
        return Maker(self.seed, piles).make(*MEASURES)


def random_game(seed):
    return game("random")(
        lambda: Rules(
            Stock(redeals=3),
            Waste(),
            Cells(2),
            Foundations(1, Build.anything(), capacity=None),
            Tableau(4, BUILDS[0], cards=[0, 2, 4, 5], face_down=[0, 0, 1, 3]),
            Random(seed),
            pack=PACK,
            goal=RandomGoal(seed),
        )
    )()


def kinds_in(part):
    yield type(part)
    inside = vars(part).values() if type(part) in ENCODERS else part if type(part) is tuple else ()
    for each in inside:
        yield from kinds_in(each)


def random_play(played, seed, length=40):
    positions, dice = [played.deal(seed)], random.Random(seed)
    while len(positions) < length and (moves := played.moves(positions[-1])):
        after = [played.play(positions[-1], move) for move in moves]
        positions.append(after[-1] if dice.random() < 0.2 else dice.choice(after))
    return positions


@pytest.mark.parametrize("batch", range(8))
def test_the_kernel_runs_every_primitive_as_the_game_does(batch, hold_kernel_to):
    tried = Counter()
    for seed in range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH):
        try:
            positions = random_play(played := random_game(seed), seed)
        except RulesError:  # Its opening cannot be, or its automatic steps never end.
            continue
        hold_kernel_to(played, positions[:-1])
        tried.update(kinds_in(tuple(played.program.clauses)))
    assert set(ENCODERS) - set(tried) == set()
