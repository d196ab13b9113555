import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game(
    "triple-interchange", family="Forty Thieves", variant_of="interchange", skill="mostly skill"
)
def triple_interchange() -> sol.Rules:
    """Interchange with three packs on nine piles of nine, with any card for a space and no limit on
    redeals."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.SAME_SUIT), cards=9, lift=sol.Lift.RUN),
        FaceDownRows("t", [2, 4, 6, 8]),
        pack=sol.pack(3),
    )
