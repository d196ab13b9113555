import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game("taking-silk", family="Klondike", skill="balanced")
def taking_silk() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6, lift=sol.Lift.RUN),
        HomeAsDealt("t", only=sol.Rank.ACE),
        pack=sol.pack(2),
    )
