import sol_solitaire as sol


@sol.game("headquarters", family="FreeCell", variant_of="deep", skill="mostly skill")
def headquarters() -> sol.Rules:
    """Deep with six reserves that each hold a whole group in place of the cells, and with spaces
    that are never filled."""
    return sol.Rules(
        sol.Depot(6, lift=sol.Lift.ANY),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=13,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
        ),
        pack=sol.pack(2),
        shape="""
            . . . . . . f1-f8
            r1-r6v t1-t8
        """,
    )
