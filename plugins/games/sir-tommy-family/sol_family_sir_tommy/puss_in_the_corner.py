import sol_solitaire as sol


@sol.game(
    "puss-in-the-corner",
    title="Puss in the Corner",
    family="Sir Tommy",
    skill="balanced",
    advice="The redeal starts from the bottom of t4, so put low cards there and high cards in t1.",
)
def puss_in_the_corner() -> sol.Rules:
    """Sir Tommy with foundations that keep to one colour, and a second pass through the cards that
    you have placed."""
    return sol.Rules(
        sol.Stock(onto="", gather="t4-t1", redeals=1, lift=sol.Lift.TOP, turns_up=True),
        sol.Foundations(4, sol.Build.up(sol.SuitRule.SAME_COLOUR), laid_out=True),
        sol.Tableau(4, sol.Build.anything(), sources="s"),
        shape="""
            t1  .   s   .   t2
            .   f1  .   f2  .
            .   f3  .   f4  .
            t3  .   .   .   t4
        """,
    )
