import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game("taking-silk", family="Klondike", variant_of="thirty-six", skill="balanced")
def taking_silk() -> sol.Rules:
    """Thirty-Six with two packs on the same six piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6, lift=sol.Lift.RUN),
        HomeAsDealt("t", only=sol.Rank.ACE),
        pack=sol.pack(2),
    )
