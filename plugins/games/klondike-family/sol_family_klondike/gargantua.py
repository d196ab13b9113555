import sol_solitaire as sol
from sol_family_klondike.shared import staircase


@sol.game(
    "gargantua",
    aliases=["Jumbo"],
    family="Klondike",
    skill="balanced",
    advice="Use the first pass to turn up the tableau, and the second to collect what is left.",
)
def gargantua() -> sol.Rules:
    """Double Klondike in two passes, a card at a time."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        staircase(9),
        pack=sol.pack(2),
    )
