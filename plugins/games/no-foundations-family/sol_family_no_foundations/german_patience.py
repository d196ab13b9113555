import sol_solitaire as sol
from sol_solitaire.vocabulary import WholeRuns


@sol.game("german-patience", family="No foundations", skill="mostly skill")
def german_patience() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Tableau(8, sol.Build.up(sol.ANY_SUIT, wrap=True), cards=1, capacity=13),
        pack=sol.pack(2),
        goal=WholeRuns(sol.Build.up(sol.ANY_SUIT, wrap=True)),
    )
