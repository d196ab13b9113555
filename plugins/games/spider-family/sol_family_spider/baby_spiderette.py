import sol_solitaire as sol


@sol.game("baby-spiderette", family="Spider", variant_of="spiderette", skill="balanced")
def baby_spiderette() -> sol.Rules:
    """Spiderette in which a run of any suits moves together."""
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=False),
        sol.FinishedRuns(4),
        sol.Tableau(
            7, sol.Build.down(sol.ANY_SUIT), cards=range(1, 8), face_down=True, lift=sol.Lift.RUN
        ),
    )
