import sol_solitaire as sol
from sol_family_klondike.shared import Draw, Redeals, staircase, stock


@sol.game(
    "double-klondike",
    family="Klondike",
    variant_of="klondike",
    skill="balanced",
    advice="Most cards have four places to go, so choose the move that turns a card up.",
)
def double_klondike(draw: Draw = 3, redeals: Redeals = "unlimited") -> sol.Rules:
    """Klondike with two packs on nine piles."""
    return sol.Rules(
        stock(draw, redeals),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        staircase(9),
        pack=sol.pack(2),
    )
