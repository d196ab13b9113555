import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("munger", family="Canfield", variant_of="athena", skill="balanced")
def munger() -> sol.Rules:
    """Athena in one pass, with seven cards taken from the stock to make a reserve."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=7),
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
