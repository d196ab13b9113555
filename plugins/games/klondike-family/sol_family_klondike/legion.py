import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("legion", family="Klondike", variant_of="klondike", skill="balanced")
def legion() -> sol.Rules:
    """Klondike on eight piles that rise to the middle, with every other row face up and one pass of
    single cards."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 3, 5, 7, 7, 5, 3, 1],
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        FaceDownRows("t", [2, 4, 6]),
    )
