import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("mystique", family="Canfield", skill="balanced")
def mystique() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=9),
        sol.Foundations(4),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
    )
