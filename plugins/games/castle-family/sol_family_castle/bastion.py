import sol_solitaire as sol


@sol.game("bastion", family="Castle", variant_of="fortress", skill="mostly skill")
def bastion() -> sol.Rules:
    """Fortress with its two odd cards in cells, which you may use again."""
    return sol.Rules(
        sol.Cells(2, cards=1),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.up_or_down(sol.SAME_SUIT), cards=5),
        shape="""
            t1< c1 t6>
            t2< f1 t7>
            t3< f2 t8>
            t4< f3 t9>
            t5< f4 t10>
            .   c2 .
        """,
    )
