import sol_solitaire as sol
from sol_solitaire.vocabulary import SameRank


@sol.game("floradora", family="Forty Thieves", variant_of="taking-silk", skill="mostly luck")
def floradora() -> sol.Rules:
    """Taking Silk in which cards move one at a time, and the kings have a foundation to
    themselves."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, capacity=12, lift=sol.Lift.TOP),
        sol.Foundations(1, SameRank(), start=sol.Rank.KING, capacity=8, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6),
        pack=sol.pack(2),
    )
