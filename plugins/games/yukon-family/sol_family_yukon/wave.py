import sol_solitaire as sol
from sol_family_yukon.words import DealHalfHidden
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("wave", family="Yukon", variant_of="lexington-harp", skill="balanced")
def wave() -> sol.Rules:
    """Lexington Harp on level piles, in which each deal is two rows and the lower one is face
    down."""
    return sol.Rules(
        sol.Stock(onto="t", turn=2),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, lift=sol.Lift.ANY),
        DealHalfHidden(),
        FaceDownRows("t", [2]),
        pack=sol.pack(2),
    )
