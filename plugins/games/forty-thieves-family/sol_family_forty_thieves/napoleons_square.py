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
            t1< f1-f4   t12>
            t2< f5-f8   t11>
            t3< . s w . t10>
            t4< t5-t8   t9>
        """,
    )
