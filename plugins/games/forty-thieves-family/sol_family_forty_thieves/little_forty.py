import sol_solitaire as sol
from sol_solitaire.vocabulary import RefillFromTurn


@sol.game("little-forty", family="Forty Thieves", skill="balanced")
def little_forty() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=3),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        RefillFromTurn("t"),
        pack=sol.pack(2),
    )
