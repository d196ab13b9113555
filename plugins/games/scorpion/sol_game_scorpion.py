"""Scorpion and its variants, in which the runs are finished where they lie."""

from functools import partial
from typing import Annotated

from sol_solitaire import (
    ALTERNATING_COLOURS,
    SAME_SUIT,
    Build,
    Cells,
    GameType,
    Goal,
    Lift,
    Rank,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
    pack,
)

IN_SUIT = Build.down(SAME_SUIT)
ADVICE = "Uncover the face-down cards first, and never bury a card's only place to go under it."

scorpion_game = partial(game, family="Scorpion", skill="mostly skill", advice=ADVICE)


def tableau(
    cards: list[int], face_down: list[int], build: Build = IN_SUIT, start: Rank | Start = Rank.KING
) -> Tableau:
    return Tableau(len(cards), build, cards=cards, face_down=face_down, lift=Lift.ANY, start=start)


def with_a_tail(piles: Tableau) -> Rules:
    return Rules(Stock(onto="t1 t2 t3"), piles, goal=Goal.RUNS)


@scorpion_game(
    "scorpion",
    tags=["popular"],
    solver_win_percent=8,
    solver_loss_percent=66,
    hint_win_percent=2,
    deals_surveyed=50,
)
def scorpion(
    king_only: Annotated[bool, "Whether an empty pile takes only a king."] = True,
) -> Rules:
    """Untangle four suits in the tableau, moving any card with all that lies on it."""
    start = Rank.KING if king_only else Start.ANY
    return with_a_tail(tableau([7] * 7, [3] * 4 + [0] * 3, start=start))


@scorpion_game(
    "scorpion-ii",
    title="Scorpion II",
    aliases=["Scorpion 2"],
    solver_win_percent=14,
    solver_loss_percent=40,
    hint_win_percent=12,
    deals_surveyed=50,
)
def scorpion_ii() -> Rules:
    """Scorpion with face-down cards in only three piles."""
    return with_a_tail(tableau([7] * 7, [3] * 3 + [0] * 4))


@scorpion_game(
    "scorpion-tail",
    solver_win_percent=88,
    solver_loss_percent=0,
    hint_win_percent=40,
    deals_surveyed=50,
)
def scorpion_tail() -> Rules:
    """Scorpion in alternating colours."""
    return with_a_tail(tableau([7] * 7, [3] * 4 + [0] * 3, Build.down(ALTERNATING_COLOURS)))


@scorpion_game(
    "scorpion-head",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=42,
    deals_surveyed=50,
)
def scorpion_head() -> Rules:
    """Scorpion with four free cells and no stock."""
    return Rules(Cells(4), tableau([8] * 3 + [7] * 4, [0] * 3 + [4] * 4), goal=Goal.RUNS)


@scorpion_game(
    "double-scorpion",
    solver_win_percent=68,
    solver_loss_percent=0,
    hint_win_percent=12,
    deals_surveyed=50,
)
def double_scorpion() -> Rules:
    """Scorpion with two packs on ten piles."""
    return Rules(tableau([11] * 4 + [10] * 6, [4] * 5 + [0] * 5), pack=pack(2), goal=Goal.RUNS)


@scorpion_game(
    "triple-scorpion",
    solver_win_percent=78,
    solver_loss_percent=0,
    hint_win_percent=8,
    deals_surveyed=50,
)
def triple_scorpion() -> Rules:
    """Scorpion with three packs on thirteen piles."""
    return Rules(tableau([12] * 13, [5] * 6 + [0] * 7), pack=pack(3), goal=Goal.RUNS)


@scorpion_game(
    "applegate", solver_win_percent=6, solver_loss_percent=90, hint_win_percent=6, deals_surveyed=50
)
def applegate() -> Rules:
    """Scorpion with three open reserve cards, in which a king may rest on its ace."""
    piles = tableau([7] * 7, [0] + [2] * 6, Build.down(SAME_SUIT, wrap=True))
    return Rules(Reserve(3, cards=1), piles, goal=Goal.RUNS)


@scorpion_game(
    "three-blind-mice",
    solver_win_percent=30,
    solver_loss_percent=34,
    hint_win_percent=26,
    deals_surveyed=50,
)
def three_blind_mice() -> Rules:
    """Scorpion on ten short piles, with two open reserve cards."""
    return Rules(Reserve(2, cards=1), tableau([5] * 10, [0] * 7 + [3] * 3), goal=Goal.RUNS)


@hookimpl
def sol_games() -> list[GameType]:
    return [
        scorpion,
        scorpion_ii,
        scorpion_tail,
        scorpion_head,
        double_scorpion,
        triple_scorpion,
        applegate,
        three_blind_mice,
    ]
