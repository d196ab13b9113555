import sol_solitaire as sol
from sol_family_sir_tommy.words import PlaceInBatches
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "sly-fox",
    family="Sir Tommy",
    skill="mostly skill",
    advice="Give up one or two piles to the cards that go home last, and keep the others shallow.",
)
def sly_fox() -> sol.Rules:
    """Send home what you can from twenty piles, and then place twenty new cards on them, where you
    like, before any pile may play again."""
    return sol.Rules(
        sol.Stock(onto="", lift=sol.Lift.TOP),
        sol.Waste(cards=1, capacity=1),
        sol.Reserve(),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP, crossing=True),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
        ),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        sol.Tableau(20, sol.Build.anything(), cards=1, sources="s w r", layout=sol.Layout.SQUARED),
        PlaceInBatches(20),
        pack=sol.pack(2),
        shape="""
            s t1-t5>   f1 f5
            w t6-t10>  f2 f6
            r t11-t15> f3 f7
            . t16-t20> f4 f8
        """,
    )
