import sol_solitaire as sol
from sol_solitaire.vocabulary import GatherAndDeal


@sol.game(
    "scuffle",
    family="Sir Tommy",
    variant_of="auld-lang-syne",
    skill="mostly luck",
    advice="When two cards fit, play the one that uncovers the lower card.",
)
def scuffle() -> sol.Rules:
    """Auld Lang Syne with two shuffled redeals, which turn a hopeless game into a long shot."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=2),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER),
        GatherAndDeal(onto="t", shuffle=True),
    )
