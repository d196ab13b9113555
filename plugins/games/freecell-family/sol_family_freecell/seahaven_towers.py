import sol_solitaire as sol
from sol_family_freecell.shared import Relaxed


@sol.game(
    "seahaven-towers",
    aliases=["Seahaven", "Sea Towers", "Towers"],
    family="FreeCell",
    skill="skill",
    tags=["popular"],
    presets={"Relaxed Seahaven Towers": {"relaxed": True}},
    advice="Empty a pile for a king, and then unload the cells onto it.",
)
def seahaven_towers(relaxed: Relaxed = False) -> sol.Rules:
    """Ten short piles in suit, with four cells. The lines are narrow enough to work out to the
    end."""
    lift = sol.Lift.RUN if relaxed else sol.Lift.SUPERMOVE
    return sol.Rules(
        sol.Cells(4, cards=[0, 1, 1, 0]),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=5, lift=lift, start=sol.Rank.KING),
        shape="""
            f1 f2 . c1-c4 . f3 f4
            t1-t10
        """,
    )
