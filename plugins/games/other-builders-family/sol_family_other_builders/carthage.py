import sol_solitaire as sol


@sol.game("carthage", family="Other builders", variant_of="busy-aces", skill="mostly skill")
def carthage() -> sol.Rules:
    """Busy Aces on eight piles, with six deep reserves that the stock is dealt onto, two rows at a
    time."""
    return sol.Rules(
        sol.Stock(onto="r", turn=2),
        sol.Reserve(6, cards=6, face_down=False, layout=sol.Layout.FAN, start=sol.Start.ANY),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=1),
        pack=sol.pack(2),
        shape="""
            s . . . . . f1-f8
            r1-r6v t1-t8
        """,
    )
