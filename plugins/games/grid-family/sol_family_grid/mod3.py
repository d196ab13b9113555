import sol_solitaire as sol
from sol_family_grid.shared import rows_by_threes
from sol_family_grid.words import BuildOnlyOnStarters
from sol_solitaire.vocabulary import Cleared


@sol.game(
    "mod3",
    aliases=["Picture Gallery"],
    family="Grid",
    skill="mostly skill",
    advice="Fill a space with the card whose move opens another space.",
)
def mod3() -> sol.Rules:
    """Three rows build up by threes, but a pile is no use until the right card lies at its
    bottom."""
    return sol.Rules(
        sol.Stock(onto="t25-t32"),
        *rows_by_threes(),
        sol.Tableau(8, cards=1, refill="s"),
        sol.Discard(alone=sol.Rank.ACE),
        BuildOnlyOnStarters("t1-t24"),
        pack=sol.pack(2),
        goal=Cleared("s t25-t32", "the stock and t25 to t32 are empty"),
    )
