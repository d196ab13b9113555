import sol_solitaire as sol
from sol_family_klondike.shared import staircase
from sol_solitaire.vocabulary import TurnFewerEachPass


@sol.game("gold-rush", family="Klondike", variant_of="klondike", skill="balanced")
def gold_rush() -> sol.Rules:
    """Klondike in three passes: the first turns three cards at a time, the second two and the last
    one."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=2),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        staircase(7),
        TurnFewerEachPass(),
    )
