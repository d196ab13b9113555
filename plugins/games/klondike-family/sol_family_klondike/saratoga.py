import sol_solitaire as sol
from sol_family_klondike.shared import Draw, Redeals, stock


@sol.game(
    "saratoga",
    family="Klondike",
    variant_of="klondike",
    skill="mostly skill",
    advice="Look for a card that lies over both of its own parents, and free it first.",
)
def saratoga(draw: Draw = 3, redeals: Redeals = "unlimited") -> sol.Rules:
    """Klondike with the whole tableau face up, so that a loss is seldom a surprise."""
    return sol.Rules(
        stock(draw, redeals),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )
