import sol_solitaire as sol


@sol.game("limpopo", family="FreeCell", variant_of="deep", skill="mostly skill")
def limpopo() -> sol.Rules:
    """Deep with two reserves of up to four cards each in place of the cells."""
    return sol.Rules(
        sol.Reserve(
            2, sol.Build.anything(), layout=sol.Layout.SIDEWAYS, capacity=4, start=sol.Start.ANY
        ),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=13, lift=sol.Lift.RUN),
        pack=sol.pack(2),
        shape="""
            . . . f1-f8
            r1-r2v . t1-t8
        """,
    )
