import sol_solitaire as sol
from sol_family_other_builders.shared import BESIDE_THE_TOWER, TOWER


@sol.game(
    "napoleon-takes-moscow", family="Other builders", variant_of="forty-and-eight", skill="balanced"
)
def napoleon_takes_moscow() -> sol.Rules:
    """Forty and Eight with a tower of sixteen cards to take down, three passes, and spaces that
    take only kings."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Reserve(16, cards=1, face_down=False, covered_by=TOWER, layout=sol.Layout.PYRAMID),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=4, start=sol.Rank.KING),
        pack=sol.pack(2),
        shape=BESIDE_THE_TOWER,
    )
