import sol_solitaire as sol


@sol.game(
    "club",
    family="Fan",
    skill="balanced",
    advice="Build on the lower fans when you can, since a card that goes up has fewer ways out.",
)
def club() -> sol.Rules:
    """Eleven short fans in alternating colours, of which the top three may take cards from the
    others but give none back."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(3, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=1),
        sol.Tableau(
            8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=1, sources="w f t4-t11"
        ),
        pack=sol.pack(2),
        shape="""
            s w . f1-f8
            t1-t3
            t4-t11
        """,
    )
