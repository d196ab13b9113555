import sol_solitaire as sol


@sol.game(
    "seahaven-towers",
    aliases=["Seahaven", "Sea Towers", "Towers"],
    family="FreeCell",
    skill="skill",
    tags=["popular"],
    advice="Empty a pile for a king, and then unload the cells onto it.",
)
def seahaven_towers() -> sol.Rules:
    """Ten short piles in suit, with four cells. The lines are narrow enough to work out to the
    end."""
    return sol.Rules(
        sol.Cells(4, cards=[0, 1, 1, 0]),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            10, sol.Build.down(sol.SAME_SUIT), cards=5, lift=sol.Lift.SUPERMOVE, start=sol.Rank.KING
        ),
        shape="""
            f1 f2 . c1-c4 . f3 f4
            t1-t10
        """,
    )
