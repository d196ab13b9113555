import sol_solitaire as sol
from sol_family_castle.shared import TALL_WINGS


@sol.game("morphy", family="Castle", variant_of="chessboard", skill="skill")
def morphy() -> sol.Rules:
    """Chessboard built in alternating colours."""
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(
            10, sol.Build.up_or_down(sol.ALTERNATING_COLOURS, wrap=True), cards=[6] * 2 + [5] * 8
        ),
        shape=TALL_WINGS,
    )
