import sol_solitaire as sol
from sol_family_pairing.words import CloseUpAndDeal, Touching
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "monte-carlo",
    family="Pairing",
    skill="balanced",
    tags=["popular"],
    advice="Work out where the cards will land. A pair left in place can bring two"
    " others together.",
)
def monte_carlo() -> sol.Rules:
    """Take away neighbours of the same rank, and close the gaps to make new neighbours."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            25, RankPairs(), cards=1, start=sol.Start.NEVER, layout=sol.Layout.GRID, columns=5
        ),
        sol.Discard(),
        Touching("t"),
        CloseUpAndDeal(onto="t"),
    )
