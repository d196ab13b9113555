"""Simple Simon, and other games of gathering runs as Spider does."""

from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    FinishedRuns,
    GameType,
    Lift,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import CarryStretches, DealPastSpaces

spider_game = partial(game, family="Spider", skill="mostly skill")
web = partial(Tableau, build=Build.down(ANY_SUIT), lift=Lift.RUN, run=Build.down(SAME_SUIT))


@spider_game(
    "simple-simon",
    skill="skill",
    tags=["popular"],
    advice="Empty the short piles on the right, and do not fill a space unless you can get it"
    " back.",
    solver_win_percent=88,
    solver_loss_percent=12,
    hint_win_percent=88,
    deals_surveyed=50,
)
def simple_simon() -> Rules:
    """Spider with one pack, all face up and with no stock. Most deals can be won, though not
    simply."""
    return Rules(
        FinishedRuns(4), web(10, cards=[8, 8, 8, 7, 6, 5, 4, 3, 2, 1]), CarryStretches("t")
    )


@spider_game(
    "mrs-mop",
    title="Mrs. Mop",
    skill="skill",
    advice="Spend your first moves on emptying one pile, whatever disorder it causes elsewhere.",
    solver_win_percent=18,
    solver_loss_percent=2,
    hint_win_percent=6,
    deals_surveyed=50,
)
def mrs_mop() -> Rules:
    """Spider with both packs laid open from the start. It is a long puzzle with no luck in it."""
    return Rules(FinishedRuns(8), web(13, cards=8), pack=pack(2))


@spider_game(
    "spider-three-decks",
    advice="With three copies of each card, wait for the one in suit.",
    solver_win_percent=56,
    solver_loss_percent=0,
    hint_win_percent=46,
    deals_surveyed=50,
)
def spider_three_decks(
    piles: Annotated[Literal[12, 13], "With 13, no deal is made over a space."] = 12,
) -> Rules:
    """Spider with three packs and twelve runs to gather, for a long evening."""
    cards = [5] * 6 + [4] * 6 if piles == 12 else [6] * 13
    return Rules(
        Stock(onto="t", into_spaces=piles == 12),
        FinishedRuns(12),
        web(piles, cards=cards, face_down=True),
        pack=pack(3),
    )


@spider_game(
    "grounds-for-a-divorce",
    title="Grounds for a Divorce",
    aliases=["Scheidungsgrund"],
    advice="A deal leaves a space empty, so every space that you win is yours to keep.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def grounds_for_a_divorce() -> Rules:
    """An open Spider in which a king goes on an ace, so that no card is a dead end."""
    in_suit = Build.down(SAME_SUIT, wrap=True)
    return Rules(
        Stock(onto="t"),
        FinishedRuns(8, in_suit, start=Start.ANY),
        web(10, build=Build.down(ANY_SUIT, wrap=True), run=in_suit, cards=5),
        DealPastSpaces(onto="t"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [simple_simon, mrs_mop, spider_three_decks, grounds_for_a_divorce]
