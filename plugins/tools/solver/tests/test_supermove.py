"""A supermove is legal just where single moves could do the same, in Python and in the kernel."""

import pytest

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    Lift,
    Move,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
)
from sol_solitaire.testing import arrange

DOWN = Build.down(SAME_SUIT)


def with_spaces(*others, start=Start.ANY, **piles):
    """9S 8S 7S 6S lie on t1, and 10S on t2. Those two are the only piles of their kind."""
    own = Tableau(2, DOWN, lift=Lift.SUPERMOVE, start=start)
    mine = game("mine")(lambda: Rules(Stock(onto=""), Foundations(), own, *others))()
    return mine, arrange(mine, **{"t1": "9S 8S 7S 6S", "t2": "10S"} | piles)


def could_go_singly(mine, start, size):
    goal = start["t2"] + start["t1"][-size:]
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for move in mine.moves(position):
            card = position.top(move.source)
            if (
                move.size == 1
                and card in goal[1:]
                and (after := mine.play(position, move)) not in seen
            ):
                seen.add(after)
                waiting.append(after)
    return any(position["t2"] == goal for position in seen)


@pytest.mark.parametrize(
    ("others", "longest"),
    [
        (lambda: [Tableau(3, DOWN, start=Rank.KING)], 1),
        (lambda: [Tableau(3, DOWN, start=Start.NEVER)], 1),
        (lambda: [Tableau(3, DOWN, start_sources="f")], 1),
        (lambda: [Tableau(3, DOWN, lift=Lift.NONE)], 1),
        (lambda: [Cells(3, sources="f")], 1),
        (lambda: [Cells(2), Tableau(3, DOWN, start=Rank.KING)], 3),
        (lambda: [Cells(1), Tableau(1, DOWN, start=Rank.EIGHT)], 3),
        (lambda: [Tableau(2)], 3),
        (lambda: [Tableau(2, DOWN, capacity=1)], 3),
        (lambda: [Tableau(2, Build.down(ANY_SUIT))], 4),
        (lambda: [Cells(1), Tableau(1, DOWN)], 4),
    ],
)
def test_only_spaces_that_the_cards_could_use_are_counted(others, longest, hold_kernel_to):
    for size in range(1, 5):
        run = " ".join(["9S", "8S", "7S", "6S"][:size])
        mine, position = with_spaces(*others(), start=Start.NEVER, t1=run)
        legal = Move("t1", "t2", size) in mine.moves(position)
        assert legal == (size <= longest) == could_go_singly(mine, position, size), size
        hold_kernel_to(mine, [position])


def test_spaces_for_kings_do_not_help_and_the_refusal_says_so():
    tableau = Tableau(5, DOWN, start=Rank.KING, lift=Lift.SUPERMOVE)
    mine = game("mine")(lambda: Rules(Stock(onto=""), Cells(1), Foundations(), tableau))()
    position = arrange(mine, c1="2H", t1="9S 8S 7S", t2="10S")
    assert mine.refusal(position, Move("t1", "t2", 3)) == (
        "9S heads 3 cards. With 0 free cells and 0 spare piles that they could use,"
        " only 1 can move."
    )


def test_a_cell_whose_override_refuses_the_cards_is_not_counted():
    class LowCells(Cells):
        def check_drop(self, table, drop):
            assert table.top(drop.source) is drop.card
            return "Too high." if drop.card.rank > Rank.SIX else super().check_drop(table, drop)

    mine, position = with_spaces(LowCells(4), t1="9S 8S 7S")
    assert mine.refusal(position, Move("t1", "t2", 3))
    mine, position = with_spaces(LowCells(4), t1="7S 6S 5S", t2="8S")
    assert not mine.refusal(position, Move("t1", "t2", 3))
