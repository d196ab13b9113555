import sol_solitaire as sol
from sol_family_yukon.words import DealHalfHidden
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("wave", family="Yukon", skill="balanced")
def wave() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t", turn=2),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, lift=sol.Lift.ANY),
        DealHalfHidden(),
        FaceDownRows("t", [2]),
        pack=sol.pack(2),
    )
