import sol_solitaire as sol


@sol.game(
    "antares",
    family="Scorpion",
    skill="skill",
    advice="Cards that cross to the left half can only come back one by one, so sort them first.",
)
def antares() -> sol.Rules:
    """The left half plays as FreeCell does, and the right half as Scorpion."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4),
        sol.Tableau(4, sol.Build.down(sol.ALTERNATING_COLOURS), cards=7),
        sol.Tableau(
            4, sol.Build.down(sol.SAME_SUIT), cards=6, lift=sol.Lift.ANY, start=sol.Rank.KING
        ),
        shape="""
            c1-c4 . f1-f4
            t1-t4 . t5-t8
        """,
    )
