"""Whitehead, and other games that are Klondike with a difference."""

from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    PileKind,
    Rank,
    Rules,
    Stock,
    SuitRule,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import FaceDownRows, HomeAsDealt, UnbrokenRuns, Word

Draw = Annotated[Literal[1, 3], "How many cards the stock turns at a time."]
Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]
ALTERNATING, STAIRCASE = Build.down(ALTERNATING_COLOURS), range(1, 8)

klondike_game = partial(game, family="Klondike", skill="balanced")


def like_klondike(
    *others: PileKind | Word, draw: int = 1, redeals: Redeals = 0, back: Lift = Lift.TOP
) -> Rules:
    stock = Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals)
    return Rules(stock, Waste(), Foundations(4, lift=back), *others)


runs = partial(Tableau, lift=Lift.RUN)


@klondike_game(
    "whitehead",
    skill="mostly skill",
    advice="Build in suit where you can, since a run of two suits cannot move again.",
    solver_win_percent=84,
    solver_loss_percent=12,
    hint_win_percent=50,
    deals_surveyed=50,
)
def whitehead() -> Rules:
    """Klondike with every pile face up, built in one colour. You can plan the whole tableau."""
    return like_klondike(
        runs(7, Build.down(SuitRule.SAME_COLOUR), cards=STAIRCASE, run=Build.down(SAME_SUIT))
    )


@klondike_game(
    "athena",
    advice="The buried face-up cards tell you which piles are worth digging into.",
    solver_win_percent=98,
    solver_loss_percent=2,
    hint_win_percent=92,
    deals_surveyed=50,
)
def athena(draw: Draw = 1, redeals: Redeals = "unlimited") -> Rules:
    """Klondike on level piles whose rows are face up by turns, so you know half of what lies
    ahead."""
    piles = runs(7, ALTERNATING, cards=4, start=Rank.KING)
    return like_klondike(piles, FaceDownRows("t", [1, 3]), draw=draw, redeals=redeals)


@klondike_game(
    "aunt-mary",
    skill="mostly luck",
    advice="Work on the left-hand piles first: you can see what each move there will free.",
    solver_win_percent=0,
    solver_loss_percent=100,
    hint_win_percent=0,
    deals_surveyed=50,
)
def aunt_mary(redeals: Redeals = 0) -> Rules:
    """Klondike on six deep piles with a short stock. A win is rare enough to remember."""
    return like_klondike(
        runs(6, ALTERNATING, cards=6, face_down=range(6), start=Rank.KING), redeals=redeals
    )


@klondike_game(
    "saratoga",
    skill="mostly skill",
    advice="Look for a card that lies over both of its own parents, and free it first.",
    solver_win_percent=88,
    solver_loss_percent=10,
    hint_win_percent=86,
    deals_surveyed=50,
)
def saratoga(draw: Draw = 3, redeals: Redeals = "unlimited") -> Rules:
    """Klondike with the whole tableau face up, so that a loss is seldom a surprise."""
    return like_klondike(
        runs(7, ALTERNATING, cards=STAIRCASE, start=Rank.KING), draw=draw, redeals=redeals
    )


@klondike_game(
    "gold-mine",
    skill="mostly luck",
    advice="Spend your spaces on high cards, which can carry long runs.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=54,
    deals_surveyed=50,
)
def gold_mine() -> Rules:
    """Klondike from an empty table, in one pass by threes. The seven spaces are all your
    capital."""
    return like_klondike(runs(7, ALTERNATING), draw=3)


@klondike_game(
    "thumb-and-pouch",
    title="Thumb and Pouch",
    advice="Use the freedom to turn up every hidden card before the stock runs out.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=90,
    deals_surveyed=50,
)
def thumb_and_pouch(redeals: Redeals = 0) -> Rules:
    """A gentler Klondike, in which a card goes on any suit but its own and any card fills a
    space."""
    return like_klondike(
        runs(7, Build.down(SuitRule.OTHER_SUIT), cards=STAIRCASE, face_down=True), redeals=redeals
    )


@klondike_game(
    "westhaven",
    aliases=["Westcliff"],
    advice="Keep a space for a card from the waste that has nowhere else to go.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=96,
    deals_surveyed=50,
)
def westhaven(part_runs: Annotated[bool, "Whether part of a run may move."] = True) -> Rules:
    """Ten shallow piles and one pass of the stock. It is quick, and careful play usually wins."""
    piles = runs(10, ALTERNATING, cards=3, face_down=2)
    return like_klondike(piles, *[] if part_runs else [UnbrokenRuns("t")], back=Lift.NONE)


@klondike_game(
    "trigon",
    skill="mostly luck",
    advice="Each card has just one parent, so play every one that you can.",
    solver_win_percent=20,
    solver_loss_percent=80,
    hint_win_percent=14,
    deals_surveyed=50,
)
def trigon() -> Rules:
    """Klondike built in suit. There are few choices, and the deal decides quickly."""
    return like_klondike(
        runs(7, Build.down(SAME_SUIT), cards=STAIRCASE, face_down=True, start=Rank.KING),
        redeals="unlimited",
    )


@klondike_game(
    "thirty-six",
    title="Thirty-Six",
    skill="mostly skill",
    advice="Clear a pile before you start on the stock, which you see only once.",
    solver_win_percent=98,
    solver_loss_percent=2,
    hint_win_percent=96,
    deals_surveyed=50,
)
def thirty_six(
    aces_out: Annotated[bool, "Whether aces go home as they are dealt."] = True,
) -> Rules:
    """Six open piles of six, built in any suit. Nearly every deal rewards a little thought."""
    aces = [HomeAsDealt("t", only=Rank.ACE)] if aces_out else []
    return like_klondike(runs(6, Build.down(ANY_SUIT), cards=6), *aces, back=Lift.NONE)


@hookimpl
def sol_games() -> list[GameType]:
    return [
        whitehead,
        athena,
        aunt_mary,
        saratoga,
        gold_mine,
        thumb_and_pouch,
        westhaven,
        trigon,
        thirty_six,
    ]
