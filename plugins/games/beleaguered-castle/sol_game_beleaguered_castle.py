"""Beleaguered Castle: an open game in which empty piles are everything."""

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Layout,
    Rules,
    Tableau,
    game,
    hookimpl,
)


@game(
    "beleaguered-castle",
    aliases=["Laying Siege", "Sham Battle"],
    family="Castle",
    skill="skill",
    advice="Plan the way to your first empty pile before you move, and do not fill it unless"
    " that wins you another.",
    solver_win_percent=58,
    solver_loss_percent=38,
    hint_win_percent=58,
    deals_surveyed=50,
)
def beleaguered_castle() -> Rules:
    """Eight open rows, one card at a time, and no cells to help."""
    return Rules(
        Foundations(4, laid_out=True),
        Tableau(8, Build.down(ANY_SUIT), cards=6, layout=Layout.SIDEWAYS),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [beleaguered_castle]
