"""Clock, a game for sol."""

from sol_solitaire import (
    GameType,
    Layout,
    Rules,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import AllFaceUp, Shuttle


@game(
    "clock",
    title="Clock",
    aliases=["Clock Patience", "Travellers", "Sundial"],
    family="Clock",
    skill="luck",
    advice="There is nothing to decide: one deal in 13 comes out, however you play.",
    solver_win_percent=8,
    solver_loss_percent=92,
    hint_win_percent=8,
    deals_surveyed=50,
)
def clock() -> Rules:
    """Put every card at its hour before the fourth king turns up."""
    placed = "every card is face up at its hour, so that the fourth king was the last one turned"
    return Rules(
        Waste(),
        Tableau(13, cards=4, face_down=True, layout=Layout.DIAL),
        Shuttle("t"),
        goal=AllFaceUp("t", placed),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [clock]
