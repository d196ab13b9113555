import sol_solitaire as sol
from sol_family_freecell.words import AnyOnceKingsAreDown


@sol.game(
    "scorpion-towers",
    family="FreeCell",
    variant_of="seahaven-towers",
    skill="mostly skill",
    advice="Get the four kings into spaces early, since any card may then use the others.",
)
def scorpion_towers() -> sol.Rules:
    """Seahaven Towers with no foundations and no limit on runs, in which the four suits are built
    in the tableau."""
    return sol.Rules(
        sol.Cells(4, cards=[0, 1, 1, 0]),
        sol.Tableau(
            10, sol.Build.down(sol.SAME_SUIT), cards=5, lift=sol.Lift.RUN, start=sol.Rank.KING
        ),
        AnyOnceKingsAreDown("t"),
        goal=sol.Goal.RUNS,
    )
