from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "forecell",
    title="ForeCell",
    family="FreeCell",
    variant_of="freecell",
    skill="skill",
    advice="Your first task is to get a cell back.",
)
def forecell(
    build: Annotated[Literal["alternate", "suit"], "How the tableau is built."] = "alternate",
) -> sol.Rules:
    """FreeCell with every cell full at the start, and spaces that take only kings."""
    down = sol.Build.down(sol.ALTERNATING_COLOURS if build == "alternate" else sol.SAME_SUIT)
    return sol.Rules(
        sol.Cells(4, cards=1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(8, down, cards=6, lift=sol.Lift.SUPERMOVE, start=sol.Rank.KING),
    )
