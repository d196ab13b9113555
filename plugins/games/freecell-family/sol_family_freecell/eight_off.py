import sol_solitaire as sol
from sol_family_freecell.shared import Spaces


@sol.game(
    "eight-off",
    family="FreeCell",
    skill="skill",
    tags=["popular"],
    advice="Cells are plentiful but hard to empty, so know how each card will get out again.",
)
def eight_off(spaces: Spaces = "kings") -> sol.Rules:
    """FreeCell's forerunner, built in suit with eight cells. Almost every deal can be won."""
    start = sol.Rank.KING if spaces == "kings" else sol.Start.ANY
    return sol.Rules(
        sol.Cells(8, cards=[1, 0] * 4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.SAME_SUIT), cards=6, lift=sol.Lift.SUPERMOVE, start=start
        ),
        shape="""
            c1-c8           . f1
            t1-t8           . f2
            . . . . . . . . . f3
            . . . . . . . . . f4
        """,
    )
