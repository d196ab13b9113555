import sol_solitaire as sol
from sol_solitaire.vocabulary import WholeRuns


@sol.game(
    "bavarian-patience",
    family="No foundations",
    variant_of="german-patience",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def bavarian_patience() -> sol.Rules:
    """German Patience on ten piles in place of eight."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Tableau(10, sol.Build.up(sol.ANY_SUIT, wrap=True), cards=1, capacity=13),
        pack=sol.pack(2),
        goal=WholeRuns(sol.Build.up(sol.ANY_SUIT, wrap=True)),
    )
