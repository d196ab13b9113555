"""Baker's Dozen: thirteen open piles, and no way to reuse an empty one."""

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)


@game(
    "bakers-dozen",
    title="Baker's Dozen",
    family="Baker's Dozen",
    skill="mostly skill",
    advice="An emptied pile is gone for good, so keep its last card until nothing needs it."
    " Raise the foundations evenly.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def bakers_dozen() -> Rules:
    """Thirteen open piles, built down in any suit, with the kings out of the way."""
    return Rules(
        Foundations(4),
        Tableau(13, Build.down(ANY_SUIT), cards=4, to_bottom=Rank.KING, start=Start.NEVER),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [bakers_dozen]
