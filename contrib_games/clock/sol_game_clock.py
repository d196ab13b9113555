import sol_solitaire as sol
from sol_words_clock import AllFaceUp, Shuttle


@sol.game(
    "clock",
    aliases=["Clock Patience", "Travellers", "Sundial"],
    family="Clock",
    skill="luck",
    advice="There is nothing to decide: one deal in 13 comes out, however you play.",
)
def clock() -> sol.Rules:
    """Put every card at its hour before the fourth king turns up."""
    placed = "every card is face up at its hour, so that the fourth king was the last one turned"
    return sol.Rules(
        sol.Waste(),
        sol.Tableau(13, cards=4, face_down=True, layout=sol.Layout.DIAL),
        Shuttle("t"),
        goal=AllFaceUp("t", placed),
    )
