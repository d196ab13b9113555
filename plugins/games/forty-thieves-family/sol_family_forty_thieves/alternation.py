import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("alternation", family="Forty Thieves", variant_of="rank-and-file", skill="balanced")
def alternation() -> sol.Rules:
    """Rank and File on seven piles of seven, with every other row face up."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=7, lift=sol.Lift.RUN),
        FaceDownRows("t", [2, 4, 6]),
        pack=sol.pack(2),
    )
