import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("mystique", family="Canfield", variant_of="munger", skill="balanced")
def mystique() -> sol.Rules:
    """Munger with nine cards in the reserve, and any card for a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=9),
        sol.Foundations(4),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
    )
