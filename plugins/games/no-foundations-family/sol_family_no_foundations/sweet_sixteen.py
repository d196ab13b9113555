import sol_solitaire as sol
from sol_solitaire.vocabulary import Cleared


@sol.game("sweet-sixteen", family="No foundations", variant_of="trusty-twelve", skill="balanced")
def sweet_sixteen() -> sol.Rules:
    """Trusty Twelve on sixteen piles, built in alternating colours."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(16, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, refill="s"),
        goal=Cleared("s", "the stock is empty"),
    )
