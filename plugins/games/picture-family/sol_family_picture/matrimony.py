import sol_solitaire as sol
from sol_family_picture.words import RedealOnePile
from sol_solitaire.vocabulary import OnePerSuit, Starters


@sol.game("matrimony", family="Picture", skill="balanced")
def matrimony() -> sol.Rules:
    """Foundations go up from the queens and down from the jacks. After the stock, each of the
    sixteen piles is picked up in turn and dealt over the rest."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=16),
        sol.Foundations(
            4,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Rank.QUEEN,
            lift=sol.Lift.TOP,
            crossing=True,
        ),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT, wrap=True),
            start=sol.Rank.JACK,
            lift=sol.Lift.TOP,
            crossing=True,
        ),
        sol.Tableau(16, cards=1, start=sol.Start.NEVER, layout=sol.Layout.SQUARED),
        Starters("f1 f5", "QD JD"),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        RedealOnePile(),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            t1-t8v
            t9-t16v
        """,
    )
