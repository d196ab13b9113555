import sol_solitaire as sol
from sol_solitaire.vocabulary import BuryBase, StartBelowBase


@sol.game(
    "opus",
    family="FreeCell",
    variant_of="penguin",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def opus() -> sol.Rules:
    """Penguin with five cells in place of seven."""
    return sol.Rules(
        sol.Cells(5),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=7, lift=sol.Lift.RUN),
        StartBelowBase("t"),
        BuryBase("t"),
    )
