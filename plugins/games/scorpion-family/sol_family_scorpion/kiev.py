import sol_solitaire as sol


@sol.game("kiev", aliases=["Kyiv"], family="Scorpion", skill="balanced")
def kiev() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.FinishedRuns(4),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT), cards=4, face_down=True, lift=sol.Lift.ANY),
    )
