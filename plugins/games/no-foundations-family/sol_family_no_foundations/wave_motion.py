import sol_solitaire as sol


@sol.game(
    "wave-motion",
    family="No foundations",
    inventor="David Bernazzani",
    skill="mostly skill",
    advice="A card that leaves the reserves can never go back, so count the spaces before you start"
    " a run.",
)
def wave_motion() -> sol.Rules:
    """Move an open pack from eight reserves to eight empty piles, and sort it there into four
    suits."""
    return sol.Rules(
        sol.Reserve(8, cards=[7] * 4 + [6] * 4, face_down=False, layout=sol.Layout.FAN),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), lift=sol.Lift.RUN),
        goal=sol.Goal.RUNS,
    )
