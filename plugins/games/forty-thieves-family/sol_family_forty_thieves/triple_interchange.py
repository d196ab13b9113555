import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("triple-interchange", family="Forty Thieves", skill="mostly skill")
def triple_interchange() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.SAME_SUIT), cards=9, lift=sol.Lift.RUN),
        FaceDownRows("t", [2, 4, 6, 8]),
        pack=sol.pack(3),
    )
