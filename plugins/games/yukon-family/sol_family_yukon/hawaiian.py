import sol_solitaire as sol


@sol.game("hawaiian", family="Yukon", skill="balanced")
def hawaiian() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Reserve(cards=54, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=5, lift=sol.Lift.ANY),
        pack=sol.pack(2),
    )
