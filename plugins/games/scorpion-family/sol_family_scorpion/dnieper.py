import sol_solitaire as sol


@sol.game("dnieper", aliases=["Dnipro"], family="Scorpion", variant_of="kiev", skill="balanced")
def dnieper() -> sol.Rules:
    """Kiev in which a king goes on its ace."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.FinishedRuns(4),
        sol.Tableau(
            7, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=4, face_down=True, lift=sol.Lift.ANY
        ),
    )
