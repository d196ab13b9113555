import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


@sol.game("board-patience", family="Baker's Dozen", variant_of="morphy", skill="mostly skill")
def board_patience() -> sol.Rules:
    """Morphy with the base rank dealt for you, in which cards may come back."""
    return sol.Rules(
        sol.Foundations(
            4,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Start.BASE,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(
            10, sol.Build.up_or_down(sol.ALTERNATING_COLOURS, wrap=True), cards=[6] + [5] * 9
        ),
        KeepBottom("f"),
    )
