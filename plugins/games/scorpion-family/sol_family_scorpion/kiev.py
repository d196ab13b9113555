import sol_solitaire as sol


@sol.game("kiev", aliases=["Kyiv"], family="Scorpion", variant_of="scorpion", skill="balanced")
def kiev() -> sol.Rules:
    """Scorpion on piles of four, with the rest dealt in rows as in Spider, and any card for a
    space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.FinishedRuns(4),
        sol.Tableau(7, sol.Build.down(sol.SAME_SUIT), cards=4, face_down=True, lift=sol.Lift.ANY),
    )
