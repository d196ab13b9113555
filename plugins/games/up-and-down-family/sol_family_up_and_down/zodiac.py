import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_solitaire.vocabulary import WaitUntilEmpty


@sol.game(
    "zodiac",
    family="Up and down",
    skill="balanced",
    advice="Each pile will be taken apart from its top, so build it in an order that a foundation"
    " can use.",
)
def zodiac() -> sol.Rules:
    """The whole stock must be built onto a ring of 24 piles before any card may go home."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(cards=1),
        sol.Cells(8, cards=1, sources="w c f"),
        *aces_and_kings(sources="c t"),
        sol.Tableau(
            24,
            sol.Build.up_or_down(sol.SAME_SUIT),
            cards=1,
            start=sol.Start.NEVER,
            sources="w c f",
            layout=sol.Layout.SQUARED,
        ),
        WaitUntilEmpty("f", sources="c t", empty="s w"),
        pack=sol.pack(2),
        shape="""
            .    t1-t8           .
            t24> . . f1-f4 . .   t9<
            t23  c1-c8           t10
            t22> . . f5-f8 . .   t11<
            t21> . . . s w . . . t12<
            .    t20-t13         .
        """,
    )
