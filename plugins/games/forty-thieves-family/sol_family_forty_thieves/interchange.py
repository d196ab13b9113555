import sol_solitaire as sol
from sol_family_forty_thieves.shared import Redeals
from sol_solitaire.vocabulary import FaceDownRows


@sol.game(
    "interchange",
    family="Forty Thieves",
    variant_of="alternation",
    skill="mostly skill",
    presets={"Unlimited": {"redeals": "unlimited"}},
)
def interchange(redeals: Redeals = 0) -> sol.Rules:
    """Alternation built in suit, with spaces that take only kings."""
    return sol.Rules(
        sol.Stock(redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            7, sol.Build.down(sol.SAME_SUIT), cards=7, lift=sol.Lift.RUN, start=sol.Rank.KING
        ),
        FaceDownRows("t", [2, 4, 6]),
        pack=sol.pack(2),
    )
