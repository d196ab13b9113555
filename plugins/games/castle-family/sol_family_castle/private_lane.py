import sol_solitaire as sol
from sol_family_castle.shared import WINGS


@sol.game(
    "private-lane",
    aliases=["Fastness"],
    family="Castle",
    variant_of="stronghold",
    skill="mostly skill",
)
def private_lane() -> sol.Rules:
    """Stronghold with two free cells in place of one."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(4),
        sol.Tableau(
            8, sol.Build.down(sol.ANY_SUIT), cards=[7] * 4 + [6] * 4, lift=sol.Lift.SUPERMOVE
        ),
        shape="c1 c2" + WINGS,
    )
