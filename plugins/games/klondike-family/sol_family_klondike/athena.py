import sol_solitaire as sol
from sol_family_klondike.shared import Draw, Redeals, stock
from sol_solitaire.vocabulary import FaceDownRows


@sol.game(
    "athena",
    family="Klondike",
    variant_of="klondike",
    skill="balanced",
    advice="The buried face-up cards tell you which piles are worth digging into.",
)
def athena(draw: Draw = 1, redeals: Redeals = "unlimited") -> sol.Rules:
    """Klondike on level piles whose rows are face up by turns, so you know half of what lies
    ahead."""
    return sol.Rules(
        stock(draw, redeals),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=4,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        FaceDownRows("t", [1, 3]),
    )
