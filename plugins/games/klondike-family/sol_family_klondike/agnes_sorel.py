from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "agnes-sorel",
    aliases=["Agnes"],
    family="Klondike",
    skill="mostly luck",
    advice="Make every useful move before you deal, since each row buries what you have built.",
)
def agnes_sorel(open: Annotated[bool, "Whether the tableau is dealt face up."] = True) -> sol.Rules:
    """Build in one colour while rows from the stock land on your work. It is stern, and a win is
    earned."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.SAME_COLOUR, wrap=True),
            cards=range(1, 8),
            face_down=not open,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
        ),
    )
