import sol_solitaire as sol


@sol.game("gloaming", family="Sir Tommy", variant_of="chamberlain", skill="mostly skill")
def gloaming() -> sol.Rules:
    """Chamberlain with three reserves and five piles, and with foundations that are built in
    suit."""
    return sol.Rules(
        sol.Reserve(3, cards=[18, 17, 17], face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4),
        sol.Tableau(5, sol.Build.anything(), sources="r"),
        shape="""
            . . . . . f1-f4
            r1-r3v . t1-t5
        """,
    )
