import sol_solitaire as sol
from sol_solitaire.vocabulary import Reshuffle

FAN = 3


@sol.game(
    "la-belle-lucie",
    aliases=["Clover Leaf", "Midnight Oil"],
    family="Fan",
    skill="mostly skill",
    advice="A card that you build can leave only to go home, so first free what it would bury.",
)
def la_belle_lucie() -> sol.Rules:
    """Unpick fans of three cards, building down in suit, with two reshuffles to help."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            18, sol.Build.down(sol.SAME_SUIT), cards=[FAN] * 17 + [1], start=sol.Start.NEVER
        ),
        Reshuffle("t", size=FAN, times=2),
        shape="""
             f1-f4
             t1-t5>
            t6-t10>
            t11-t15>
            t16-t18>
        """,
    )
