import sol_solitaire as sol


@sol.game("lafayette", family="Canfield", variant_of="canfield", skill="balanced")
def lafayette() -> sol.Rules:
    """Canfield with an open reserve, in which each suit goes home from both its ace and its
    king."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="w r t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="w r t",
        ),
        sol.Tableau(
            4,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=1,
            lift=sol.Lift.RUN,
            start=sol.Rank.SEVEN,
            refill="r",
        ),
        shape="""
            s f1-f8
            wv rv . . . t1-t4
        """,
    )
