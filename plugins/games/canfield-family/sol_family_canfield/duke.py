import sol_solitaire as sol


@sol.game("duke", family="Canfield", variant_of="duchess", skill="balanced")
def duke() -> sol.Rules:
    """Duchess from the aces, with three passes, in which any run moves and any card fills a
    space."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Reserve(4, cards=3, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        shape="""
            s . . . . . f1-f4
            wv r1-r4v . t1-t4
        """,
    )
