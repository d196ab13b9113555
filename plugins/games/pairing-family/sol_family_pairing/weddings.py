import sol_solitaire as sol
from sol_family_pairing.words import CloseUpAndDeal, Touching
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "weddings",
    family="Pairing",
    variant_of="monte-carlo",
    skill="balanced",
    advice="A card never changes column, so each must find its partner in its own column or the"
    " next.",
)
def weddings() -> sol.Rules:
    """Monte Carlo in which the cards slide up their own columns to close the gaps."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            25, RankPairs(), cards=1, start=sol.Start.NEVER, layout=sol.Layout.GRID, columns=5
        ),
        sol.Discard(),
        Touching("t"),
        CloseUpAndDeal(onto="t", by_column=True),
    )
