import sol_solitaire as sol


@sol.game("saxony", family="Other builders", variant_of="three-pirates", skill="mostly skill")
def saxony() -> sol.Rules:
    """Three Pirates on four piles of one card, with four cells and eight reserves."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(8, cards=1, face_down=False, layout=sol.Layout.FAN),
        sol.Cells(4, cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.SAME_SUIT), cards=1),
        pack=sol.pack(2),
        shape="""
            s c1-c4 f1-f8
            r1-r8 . t1-t4
        """,
    )
