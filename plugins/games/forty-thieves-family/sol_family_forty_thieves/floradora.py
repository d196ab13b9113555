import sol_solitaire as sol
from sol_solitaire.vocabulary import SameRank


@sol.game("floradora", family="Forty Thieves", skill="mostly luck")
def floradora() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, capacity=12, lift=sol.Lift.TOP),
        sol.Foundations(1, SameRank(), start=sol.Rank.KING, capacity=8, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6),
        pack=sol.pack(2),
    )
