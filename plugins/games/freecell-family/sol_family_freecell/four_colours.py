import sol_solitaire as sol
from sol_solitaire.vocabulary import SortOnto, SpacesTakeInTurn


@sol.game(
    "four-colours",
    aliases=["Four Colors"],
    family="FreeCell",
    skill="mostly skill",
    advice="The three spaces must hold long runs, so start them with high cards.",
)
def four_colours() -> sol.Rules:
    """FreeCell in which each suit starts in a pile of its own, and has a cell that no other suit
    may use."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), lift=sol.Lift.RUN),
        SortOnto("t1-t4", "C S H D"),
        SpacesTakeInTurn("c", "C S H D"),
    )
