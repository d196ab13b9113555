import sol_solitaire as sol
from sol_family_klondike.shared import staircase
from sol_solitaire.vocabulary import TurnFewerEachPass


@sol.game("gold-rush", family="Klondike", skill="balanced")
def gold_rush() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=2),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        staircase(7),
        TurnFewerEachPass(),
    )
