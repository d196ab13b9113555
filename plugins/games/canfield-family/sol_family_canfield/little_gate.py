import sol_solitaire as sol
from sol_solitaire.vocabulary import RefillOnce


@sol.game("little-gate", family="Canfield", variant_of="gate", skill="balanced")
def little_gate() -> sol.Rules:
    """Gate on four piles in place of eight."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(2, cards=5, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        RefillOnce("t", "w", longest="r"),
        shape="""
            s . . . f1-f4
            wv r1-r2v . t1-t4
        """,
    )
