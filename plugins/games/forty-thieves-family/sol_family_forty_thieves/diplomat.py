import sol_solitaire as sol
from sol_family_forty_thieves.shared import Redeals


@sol.game(
    "diplomat",
    family="Forty Thieves",
    skill="mostly skill",
    presets={"Rows of Four": {"redeals": 2}},
    advice="Build down from the kings, and keep one space for working in.",
)
def diplomat(redeals: Redeals = 0) -> sol.Rules:
    """Forty Thieves built in any suit. It is the most forgiving of the family."""
    return sol.Rules(
        sol.Stock(redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=4),
        pack=sol.pack(2),
    )
