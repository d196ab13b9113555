import sol_solitaire as sol
from sol_family_grid.shared import rows_by_threes
from sol_family_grid.words import DealWhenFilled, ExchangeStarters
from sol_solitaire.vocabulary import Cleared, Starters


@sol.game(
    "virginia-reel",
    family="Grid",
    variant_of="royal-parade",
    inventor="Albert Morehead and Geoffrey Mott-Smith",
    skill="mostly skill",
    advice="Take a card out of the three rows only when you can see the card that will fill its"
    " place.",
)
def virginia_reel() -> sol.Rules:
    """Royal Parade with one pile of each row rightly begun, in which you may not deal until every
    space in the three rows is filled."""
    return sol.Rules(
        sol.Stock(onto="t25-t32"),
        *rows_by_threes(first_is_laid_out=True),
        sol.Tableau(8, cards=1, start=sol.Start.NEVER),
        sol.Discard(alone=sol.Rank.ACE),
        Starters("t1 t9 t17", "2 3 4"),
        ExchangeStarters("t1-t24"),
        DealWhenFilled(spaces="t1-t24"),
        pack=sol.pack(2),
        goal=Cleared("s t25-t32", "the stock and t25 to t32 are empty"),
    )
