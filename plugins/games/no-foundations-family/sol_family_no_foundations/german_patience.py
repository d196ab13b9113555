import sol_solitaire as sol
from sol_solitaire.vocabulary import WholeRuns


@sol.game(
    "german-patience",
    family="No foundations",
    skill="mostly skill",
    advice="Keep the piles at different ranks, so that more of the stock finds a place.",
)
def german_patience() -> sol.Rules:
    """Build eight piles of thirteen, up in any suit from whatever cards they start with, in one
    pass of two packs."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Tableau(8, sol.Build.up(sol.ANY_SUIT, wrap=True), cards=1, capacity=13),
        pack=sol.pack(2),
        goal=WholeRuns(sol.Build.up(sol.ANY_SUIT, wrap=True)),
    )
