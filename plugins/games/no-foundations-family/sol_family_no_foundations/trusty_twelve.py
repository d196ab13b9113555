import sol_solitaire as sol
from sol_solitaire.vocabulary import Cleared


@sol.game(
    "trusty-twelve",
    family="No foundations",
    skill="balanced",
    advice="Move the higher of two cards first, so that the lower can follow it.",
)
def trusty_twelve() -> sol.Rules:
    """Build down in any suit on twelve piles. Each space draws a card, and you win when the stock
    is used up."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(12, sol.Build.down(sol.ANY_SUIT), cards=1, refill="s"),
        goal=Cleared("s", "the stock is empty"),
    )
