"""Sir Tommy, Hopscotch and Scuffle, in which suits never matter."""

from functools import partial

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Rank,
    Rules,
    Start,
    Stock,
    Suit,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import GatherAndDeal

tommy_game = partial(game, family="Sir Tommy")


def placing(*foundations: Foundations) -> Rules:
    return Rules(
        Stock(), Waste(capacity=1), *foundations, Tableau(4, Build.anything(), sources="w")
    )


@tommy_game(
    "sir-tommy",
    aliases=["Numerica", "Old Patience", "Try Again"],
    skill="balanced",
    advice="Keep one pile for kings and queens, and try to lay each card on a higher one.",
    solver_win_percent=80,
    solver_loss_percent=0,
    hint_win_percent=58,
    deals_surveyed=50,
)
def sir_tommy() -> Rules:
    """Perhaps the oldest patience of all. Place each card on one of four piles, from which it can
    only go home."""
    return placing(Foundations(4, Build.up(ANY_SUIT)))


@tommy_game(
    "hopscotch",
    skill="skill",
    advice="Kings go last on every foundation, so give them a pile of their own.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=78,
    deals_surveyed=50,
)
def hopscotch() -> Rules:
    """Calculation that always starts from the four lowest clubs. Practice makes a great
    difference."""
    return placing(
        *(
            Foundations(
                1, Build.up(ANY_SUIT, wrap=True, step=step), start=Rank(step), laid_out=Suit.CLUBS
            )
            for step in (1, 2, 3, 4)
        )
    )


@tommy_game(
    "scuffle",
    skill="mostly luck",
    advice="When two cards fit, play the one that uncovers the lower card.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=32,
    deals_surveyed=50,
)
def scuffle() -> Rules:
    """Auld Lang Syne with two shuffled redeals, which turn a hopeless game into a long shot."""
    return Rules(
        Stock(onto="t", redeals=2),
        Foundations(4, Build.up(ANY_SUIT), laid_out=True),
        Tableau(4, cards=1, start=Start.NEVER),
        GatherAndDeal(onto="t", shuffle=True),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [sir_tommy, hopscotch, scuffle]
