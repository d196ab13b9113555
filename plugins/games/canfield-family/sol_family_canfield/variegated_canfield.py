import sol_solitaire as sol


@sol.game("variegated-canfield", family="Canfield", variant_of="double-canfield", skill="balanced")
def variegated_canfield() -> sol.Rules:
    """Double Canfield with the aces already home, an open reserve and only three passes."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=2),
        sol.Waste(),
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, laid_out=True),
        sol.Tableau(
            5,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
            refill="r",
        ),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            wv rv . . t1-t5
        """,
    )
