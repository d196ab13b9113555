import sol_solitaire as sol
from sol_family_klondike.shared import Redeals, stock


@sol.game(
    "aunt-mary",
    family="Klondike",
    variant_of="klondike",
    skill="mostly luck",
    advice="Work on the left-hand piles first: you can see what each move there will free.",
)
def aunt_mary(redeals: Redeals = 0) -> sol.Rules:
    """Klondike on six deep piles with a short stock. A win is rare enough to remember."""
    return sol.Rules(
        stock(1, redeals),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            6,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=6,
            face_down=range(6),
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )
