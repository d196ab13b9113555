import sol_solitaire as sol
from sol_family_pairing.words import SuitPairs
from sol_solitaire.vocabulary import CardsHome


@sol.game(
    "cover",
    family="Pairing",
    skill="luck",
    advice="You lose only when all four suits show at once.",
)
def cover() -> sol.Rules:
    """Pair suits among four cards, and see how far your luck holds. A game takes under a minute."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            4,
            SuitPairs(),
            cards=1,
            start=sol.Start.NEVER,
            refill="s",
            layout=sol.Layout.GRID,
            columns=4,
        ),
        sol.Discard(),
        goal=CardsHome(48, "the stock is used up"),
    )
