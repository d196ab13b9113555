import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


@sol.game("board-patience", family="Baker's Dozen", skill="mostly skill")
def board_patience() -> sol.Rules:
    """A game."""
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
