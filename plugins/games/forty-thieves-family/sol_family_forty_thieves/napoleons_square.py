import sol_solitaire as sol


@sol.game(
    "napoleons-square",
    title="Napoleon's Square",
    family="Forty Thieves",
    skill="mostly skill",
    advice="Win a space before you turn many cards, and try to end each stretch of moves with one"
    " still open.",
)
def napoleons_square() -> sol.Rules:
    """Forty Thieves on twelve piles round three sides of a square, with runs that move together."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
        shape="""
            .   t5  t6  t7  t8  .
            t4  f1  f2  f3  f4  t9
            t3  f5  f6  f7  f8  t10
            t2  .   .   .   .   t11
            t1  .   s   w   .   t12
        """,
    )
