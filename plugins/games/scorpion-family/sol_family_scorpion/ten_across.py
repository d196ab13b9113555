from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "ten-across",
    family="Scorpion",
    variant_of="scorpion",
    skill="mostly skill",
    advice="Empty the two cells early, and keep one for a card that lies over its own parent.",
)
def ten_across(
    reuse_cells: Annotated[bool, "Whether a card may be moved to an empty cell."] = True,
) -> sol.Rules:
    """Scorpion on ten short piles, with two cells to undo the knots that would end that game."""
    return sol.Rules(
        sol.Cells(2, cards=1, start=sol.Start.ANY if reuse_cells else sol.Start.NEVER),
        sol.Tableau(
            10,
            sol.Build.down(sol.SAME_SUIT),
            cards=5,
            face_down=[0, 1, 2, 3, 4, 4, 3, 2, 1, 0],
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        goal=sol.Goal.RUNS,
    )
