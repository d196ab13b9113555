import sol_solitaire as sol
from sol_solitaire.vocabulary import RefillFromTurn


@sol.game("whitehorse", family="Klondike", variant_of="klondike", skill="balanced")
def whitehorse() -> sol.Rules:
    """Klondike from a single row of seven cards, in which a space fills itself from the waste."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        RefillFromTurn("t"),
    )
