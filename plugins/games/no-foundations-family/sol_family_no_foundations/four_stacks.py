import sol_solitaire as sol


@sol.game("four-stacks", family="No foundations", variant_of="flourish", skill="mostly skill")
def four_stacks() -> sol.Rules:
    """Flourish with the pack in four piles of the tableau, beside six spaces."""
    return sol.Rules(
        sol.Tableau(
            10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=[13] * 4 + [0] * 6, lift=sol.Lift.RUN
        ),
        goal=sol.Goal.RUNS,
    )
