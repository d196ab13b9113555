import sol_solitaire as sol
from sol_solitaire.vocabulary import NoGroupsInSpaces


@sol.game("flow", family="No foundations", variant_of="wading-pool", skill="mostly skill")
def flow() -> sol.Rules:
    """Wading Pool in which runs may leave the reserves together."""
    return sol.Rules(
        sol.Depot(8, sol.Build.down(sol.SAME_SUIT), cards=[7] * 4 + [6] * 4, lift=sol.Lift.RUN),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), lift=sol.Lift.RUN),
        NoGroupsInSpaces("r"),
        goal=sol.Goal.RUNS,
    )
