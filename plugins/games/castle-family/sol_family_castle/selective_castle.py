import sol_solitaire as sol
from sol_family_castle.shared import WINGS


@sol.game(
    "selective-castle", family="Castle", variant_of="streets-and-alleys", skill="mostly skill"
)
def selective_castle() -> sol.Rules:
    """Streets and Alleys in which you choose the base rank, piles go round the corner, and runs
    move freely."""
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(
            8, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=[7] * 4 + [6] * 4, lift=sol.Lift.RUN
        ),
        shape=WINGS,
    )
