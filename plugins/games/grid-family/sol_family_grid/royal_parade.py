import sol_solitaire as sol
from sol_family_grid.shared import rows_by_threes
from sol_family_grid.words import ExchangeStarters
from sol_solitaire.vocabulary import Cleared


@sol.game(
    "royal-parade",
    aliases=["Hussars", "Financier", "Cavalcade"],
    family="Grid",
    skill="mostly skill",
    advice="Before you deal, clear from the bottom row any card that a higher one of its series"
    " could bury.",
)
def royal_parade() -> sol.Rules:
    """Mod3 in which two misplaced cards may change places, but no card is ever moved to the bottom
    row."""
    return sol.Rules(
        sol.Stock(onto="t25-t32"),
        *rows_by_threes(),
        sol.Tableau(8, cards=1, start=sol.Start.NEVER, refill="s"),
        sol.Discard(alone=sol.Rank.ACE),
        ExchangeStarters("t1-t24"),
        pack=sol.pack(2),
        goal=Cleared("s t25-t32", "the stock and t25 to t32 are empty"),
    )
