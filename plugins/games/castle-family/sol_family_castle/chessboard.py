import sol_solitaire as sol
from sol_family_castle.shared import TALL_WINGS


@sol.game(
    "chessboard",
    family="Castle",
    variant_of="fortress",
    skill="skill",
    advice="Make the moves that you can see before you choose the base.",
)
def chessboard() -> sol.Rules:
    """Fortress in which you choose the base rank, and that one choice can rescue a deal."""
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(10, sol.Build.up_or_down(sol.SAME_SUIT, wrap=True), cards=[6] * 2 + [5] * 8),
        shape=TALL_WINGS,
    )
