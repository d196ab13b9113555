"""Russian Solitaire, Odessa and Grandfather: Yukon built in suit."""

from collections.abc import Sequence
from functools import partial

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import RedealInSweeps, Word

SWEEPS = [range(1, 8), range(7, 1, -1), range(2, 7), range(6, 2, -1), range(3, 6), [5, 4], [4]]

yukon_game = partial(game, family="Yukon", skill="balanced")


def in_suit(hidden: Sequence[int], shown: Sequence[int], *words: Word) -> Rules:
    cards = [sum(each) for each in zip(hidden, shown, strict=True)]
    return Rules(
        Foundations(4),
        Tableau(
            7, Build.down(SAME_SUIT), cards=cards, face_down=hidden, lift=Lift.ANY, start=Rank.KING
        ),
        *words,
    )


@yukon_game(
    "russian-solitaire",
    aliases=["Russian"],
    advice="Before each move, see which card it will leave on top: that is the only one you can"
    " build on.",
    solver_win_percent=6,
    solver_loss_percent=94,
    hint_win_percent=6,
    deals_surveyed=50,
)
def russian_solitaire() -> Rules:
    """Yukon built in suit, and one of the hardest of the well-known games."""
    return in_suit(range(7), [1] + [5] * 6)


@yukon_game(
    "odessa",
    advice="The two outer piles are the shortest way to a space.",
    solver_win_percent=8,
    solver_loss_percent=92,
    hint_win_percent=4,
    deals_surveyed=50,
)
def odessa() -> Rules:
    """Russian Solitaire with the hidden cards spread evenly, so that every pile is worth
    opening."""
    return in_suit([3] * 7, [3, 5, 5, 5, 5, 5, 3])


@yukon_game(
    "grandfather",
    aliases=["Tvete's Grandfather"],
    advice="A redeal does not shuffle, so the runs that you have built still help after it.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=20,
    deals_surveyed=50,
)
def grandfather() -> Rules:
    """Russian Solitaire with two redeals, which give a stuck game another life."""
    return in_suit(
        [0, 2, 4, 6, 5, 3, 1], [1] + [5] * 6, RedealInSweeps("t", SWEEPS, range(2, 8), times=2)
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [russian_solitaire, odessa, grandfather]
