"""Labyrinth: columns that play from both ends."""

from sol_solitaire import (
    Foundations,
    GameType,
    Layout,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import DealToBothEnds


@game(
    "labyrinth",
    family="Odd foundations",
    skill="luck",
    advice="Play every card that you can before each deal.",
    solver_win_percent=0,
    solver_loss_percent=100,
    hint_win_percent=0,
    deals_surveyed=50,
)
def labyrinth() -> Rules:
    """Columns grow by a row at a time, and you eat into them from both ends. There is nothing to
    build."""
    return Rules(
        Stock(onto=""),
        Reserve(8, layout=Layout.GRID, columns=8),
        Foundations(4, laid_out=True),
        Tableau(8, cards=1, start=Start.NEVER),
        DealToBothEnds(onto="t", oldest="r"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [labyrinth]
