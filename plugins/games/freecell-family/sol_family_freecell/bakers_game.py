import sol_solitaire as sol
from sol_family_freecell.shared import Spaces


@sol.game(
    "bakers-game",
    title="Baker's Game",
    family="FreeCell",
    skill="skill",
    tags=["popular"],
    advice="Each card has one parent, so look for cards that lie over their own.",
)
def bakers_game(spaces: Spaces = "any") -> sol.Rules:
    """FreeCell built in suit. It is the harder game that FreeCell was made from."""
    start = sol.Rank.KING if spaces == "kings" else sol.Start.ANY
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.SAME_SUIT),
            cards=[7] * 4 + [6] * 4,
            lift=sol.Lift.SUPERMOVE,
            start=start,
        ),
    )
