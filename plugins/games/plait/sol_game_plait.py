"""Plait: unpick a braid of twenty cards."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    GameType,
    Layout,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import KeepDirection


@game(
    "plait",
    aliases=["Braid", "Der Zopf", "Pigtail"],
    family="Canfield",
    skill="balanced",
    advice="Read the plait from its top before you choose a direction, and fill cells only with"
    " cards that go home soon.",
    solver_win_percent=42,
    solver_loss_percent=0,
    hint_win_percent=32,
    deals_surveyed=50,
)
def plait() -> Rules:
    """Unpick a braid of twenty cards. You choose whether all the foundations go up or down."""
    return Rules(
        Stock(redeals=2),
        Waste(),
        Reserve(cards=20, face_down=False, layout=Layout.SIDEWAYS),
        Cells(8, cards=1, sources="w"),
        Foundations(8, Build.up_or_down(SAME_SUIT, wrap=True), start=Start.BASE, laid_out=True),
        Tableau(4, cards=1, capacity=1, refill="r", layout=Layout.GRID, columns=4),
        KeepDirection("f", together=True),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [plait]
