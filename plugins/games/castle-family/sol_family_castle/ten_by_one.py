import sol_solitaire as sol


@sol.game(
    "ten-by-one", title="Ten by One", family="Castle", variant_of="fortress", skill="mostly skill"
)
def ten_by_one() -> sol.Rules:
    """Fortress with one free cell."""
    return sol.Rules(
        sol.Cells(1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.up_or_down(sol.SAME_SUIT), cards=[6] * 2 + [5] * 8),
        shape="""
            t1< c1 t6>
            t2< f1 t7>
            t3< f2 t8>
            t4< f3 t9>
            t5< f4 t10>
        """,
    )
