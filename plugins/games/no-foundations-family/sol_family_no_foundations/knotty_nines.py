import sol_solitaire as sol
from sol_solitaire.vocabulary import Cleared


@sol.game("knotty-nines", family="No foundations", variant_of="trusty-twelve", skill="balanced")
def knotty_nines() -> sol.Rules:
    """Trusty Twelve on nine piles."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(9, sol.Build.down(sol.ANY_SUIT), cards=1, refill="s"),
        goal=Cleared("s", "the stock is empty"),
    )
