import sol_solitaire as sol
from sol_solitaire.vocabulary import NoGroupsInSpaces


@sol.game("wading-pool", family="No foundations", variant_of="wave-motion", skill="mostly skill")
def wading_pool() -> sol.Rules:
    """Wave Motion in which you may build on the reserves too."""
    return sol.Rules(
        sol.Depot(8, sol.Build.down(sol.SAME_SUIT), cards=[7] * 4 + [6] * 4),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), lift=sol.Lift.RUN),
        NoGroupsInSpaces("r"),
        goal=sol.Goal.RUNS,
    )
