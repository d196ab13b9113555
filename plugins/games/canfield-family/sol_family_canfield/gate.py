import sol_solitaire as sol
from sol_solitaire.vocabulary import RefillOnce


@sol.game(
    "gate",
    family="Canfield",
    variant_of="canfield",
    skill="balanced",
    advice="Empty piles early, to draw the reserves into play.",
)
def gate() -> sol.Rules:
    """Canfield from the aces, on eight piles in one pass of single cards, with two short open
    reserves that fill the spaces."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(2, cards=5, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        RefillOnce("t", "w", longest="r"),
        shape="""
            s . . . . . . . f1-f4
            wv r1-r2v . t1-t8
        """,
    )
