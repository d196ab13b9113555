import sol_solitaire as sol


@sol.game("superior-canfield", family="Canfield", variant_of="canfield", skill="balanced")
def superior_canfield() -> sol.Rules:
    """Canfield with its reserve face up, and with spaces that you fill as you like."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            4,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
        ),
        shape="""
            s . . f1-f4
            wv rv . t1-t4
        """,
    )
