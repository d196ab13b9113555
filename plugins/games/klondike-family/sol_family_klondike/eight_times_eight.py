import sol_solitaire as sol
from sol_family_klondike.shared import Redeals, stock


@sol.game(
    "eight-times-eight",
    aliases=["Achtmal Acht"],
    family="Klondike",
    variant_of="gargantua",
    skill="balanced",
    presets={"8 x 8": {"redeals": "unlimited"}},
)
def eight_times_eight(redeals: Redeals = 2) -> sol.Rules:
    """Gargantua on eight open piles of eight, with three passes and any card for a space."""
    return sol.Rules(
        stock(1, redeals),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=8, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
