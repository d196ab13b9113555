import sol_solitaire as sol
from sol_solitaire.vocabulary import Cleared


@sol.game("trusty-twelve", family="No foundations", skill="balanced")
def trusty_twelve() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(12, sol.Build.down(sol.ANY_SUIT), cards=1, refill="s"),
        goal=Cleared("s", "the stock is empty"),
    )
