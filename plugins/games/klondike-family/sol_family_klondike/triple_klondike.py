import sol_solitaire as sol
from sol_family_klondike.shared import Draw, staircase, stock


@sol.game("triple-klondike", family="Klondike", variant_of="double-klondike", skill="balanced")
def triple_klondike(draw: Draw = 1) -> sol.Rules:
    """Double Klondike with a third pack, on thirteen piles, turning one card."""
    return sol.Rules(
        stock(draw, "unlimited"),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        staircase(13),
        pack=sol.pack(3),
    )
