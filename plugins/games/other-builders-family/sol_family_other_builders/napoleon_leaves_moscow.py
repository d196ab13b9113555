import sol_solitaire as sol
from sol_family_other_builders.shared import BESIDE_THE_TOWER, TOWER


@sol.game(
    "napoleon-leaves-moscow",
    aliases=["Napoleon at Friedland"],
    family="Other builders",
    variant_of="napoleon-takes-moscow",
    skill="balanced",
)
def napoleon_leaves_moscow() -> sol.Rules:
    """Napoleon Takes Moscow on piles of five, in which runs move together."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Reserve(16, cards=1, face_down=False, covered_by=TOWER, layout=sol.Layout.PYRAMID),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.SAME_SUIT), cards=5, lift=sol.Lift.RUN, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
        shape=BESIDE_THE_TOWER,
    )
