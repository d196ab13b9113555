from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "alhambra",
    family="Up and down",
    skill="mostly luck",
    advice="Cards that you build on the waste come round again in reverse, so build runs that a"
    " foundation will want on the next pass.",
)
def alhambra(
    wrap: Annotated[bool, "Whether king and ace are neighbours on the waste."] = True,
) -> sol.Rules:
    """Build up from the aces and down from the kings, with only the waste to work on."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(build=sol.Build.up_or_down(sol.SAME_SUIT, wrap=wrap)),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT), laid_out=True),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, laid_out=True),
        sol.Tableau(8, cards=4, start=sol.Start.NEVER),
        pack=sol.pack(2),
        shape="""
            f1-f8
            t1-t8
             s w
        """,
    )
