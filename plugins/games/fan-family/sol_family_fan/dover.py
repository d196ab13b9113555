import sol_solitaire as sol


@sol.game("dover", family="Fan", variant_of="bristol", skill="balanced")
def dover() -> sol.Rules:
    """Bristol with two packs and foundations in suit, in which a card from the reserves may fill a
    space."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=3, start_sources="r"),
        pack=sol.pack(2),
        shape="""
            s . . . f1-f8
            r1-r3v . t1-t8
        """,
    )
