import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("minerva", family="Canfield", skill="balanced")
def minerva() -> sol.Rules:
    """A game."""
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
