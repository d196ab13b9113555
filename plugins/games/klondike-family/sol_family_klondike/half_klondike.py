import sol_solitaire as sol
from sol_family_klondike.shared import staircase


@sol.game("half-klondike", family="Klondike", variant_of="klondike", skill="balanced")
def half_klondike() -> sol.Rules:
    """Klondike with only the hearts and the spades, on four piles, turning one card."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(2, lift=sol.Lift.TOP),
        staircase(4),
        pack=sol.pack(suits=[sol.Suit.HEARTS, sol.Suit.SPADES]),
    )
