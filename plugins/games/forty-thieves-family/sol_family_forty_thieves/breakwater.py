import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("breakwater", family="Forty Thieves", variant_of="alternation", skill="mostly skill")
def breakwater() -> sol.Rules:
    """Alternation built in any suit."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ANY_SUIT), cards=7, lift=sol.Lift.RUN),
        FaceDownRows("t", [2, 4, 6]),
        pack=sol.pack(2),
    )
