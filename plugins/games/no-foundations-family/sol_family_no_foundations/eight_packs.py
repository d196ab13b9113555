import sol_solitaire as sol
from sol_solitaire.vocabulary import WholeRuns


@sol.game("eight-packs", family="No foundations", skill="mostly skill")
def eight_packs() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Tableau(10, sol.Build.up(sol.SAME_SUIT), cards=1, lift=sol.Lift.RUN),
        pack=sol.pack(2),
        goal=WholeRuns(sol.Build.up(sol.SAME_SUIT)),
    )
