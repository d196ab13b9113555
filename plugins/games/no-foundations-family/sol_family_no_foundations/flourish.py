import sol_solitaire as sol


@sol.game("flourish", family="No foundations", variant_of="wave-motion", skill="mostly skill")
def flourish() -> sol.Rules:
    """Wave Motion in alternating colours, on seven piles."""
    return sol.Rules(
        sol.Reserve(8, cards=[7] * 4 + [6] * 4, face_down=False, layout=sol.Layout.FAN),
        sol.Tableau(7, sol.Build.down(sol.ALTERNATING_COLOURS), lift=sol.Lift.RUN),
        goal=sol.Goal.RUNS,
    )
