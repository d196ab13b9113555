import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTakeInTurn


@sol.game(
    "german-freecell",
    title="German FreeCell",
    family="FreeCell",
    variant_of="freecell",
    skill="skill",
)
def german_freecell() -> sol.Rules:
    """FreeCell on seven piles, in which each cell takes only one suit and runs move freely."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[8] * 3 + [7] * 4, lift=sol.Lift.RUN
        ),
        SpacesTakeInTurn("c", "C S H D"),
    )
