import sol_solitaire as sol


@sol.game("chamberlain", family="Sir Tommy", variant_of="sir-tommy", skill="mostly skill")
def chamberlain() -> sol.Rules:
    """Sir Tommy on three piles, with the whole pack laid open in four reserves in place of a
    stock."""
    return sol.Rules(
        sol.Reserve(4, cards=13, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(3, sol.Build.anything(), sources="r"),
        shape="""
            . . . . f1-f4
            r1-r4v . t1-t3
        """,
    )
