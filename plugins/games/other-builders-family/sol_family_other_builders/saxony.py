import sol_solitaire as sol


@sol.game("saxony", family="Other builders", skill="mostly skill")
def saxony() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(8, cards=1, face_down=False, layout=sol.Layout.FAN),
        sol.Cells(4, cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(4, sol.Build.down(sol.SAME_SUIT), cards=1),
        pack=sol.pack(2),
    )
