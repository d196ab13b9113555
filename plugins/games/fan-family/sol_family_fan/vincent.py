import sol_solitaire as sol


@sol.game("vincent", family="Fan", variant_of="bristol", skill="mostly skill")
def vincent() -> sol.Rules:
    """Bristol played in suit, in which runs move together and a king fills a space."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4),
        sol.Tableau(
            8,
            sol.Build.down(sol.SAME_SUIT),
            cards=3,
            to_bottom=sol.Rank.KING,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        shape="""
            s . . . . . . . f1-f4
            r1-r3v . t1-t8
        """,
    )
