import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("minerva", family="Canfield", variant_of="munger", skill="balanced")
def minerva() -> sol.Rules:
    """Munger with eleven cards in the reserve, and a second pass."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Reserve(cards=11),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=4,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        FaceDownRows("t", [1, 3]),
    )
