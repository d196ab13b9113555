import sol_solitaire as sol


@sol.game("aglet", family="Other builders", variant_of="stalactites", skill="mostly skill")
def aglet() -> sol.Rules:
    """Stalactites from the aces, with one reserve of any size in place of the two cells."""
    return sol.Rules(
        sol.Reserve(1, sol.Build.anything(), layout=sol.Layout.SIDEWAYS, start=sol.Start.ANY),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(8, cards=6, start=sol.Start.NEVER, sources="f t"),
        shape="""
            . . . . . . f1-f4
            rv . t1-t8
        """,
    )
