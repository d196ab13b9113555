import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom, StartBelowBase


@sol.game("skippy", family="Fan", inventor="Lillian Davies and Christa Baran", skill="mostly skill")
def skippy() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Cells(4),
        sol.Foundations(
            8,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Start.BASE,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(16, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=4),
        KeepBottom("f"),
        StartBelowBase("t"),
        pack=sol.pack(2),
    )
