import sol_solitaire as sol
from sol_solitaire.vocabulary import DealLastCards, OnePerSuit


@sol.game("algerian-patience", family="Up and down", variant_of="carthage", skill="mostly skill")
def algerian_patience() -> sol.Rules:
    """Carthage built up or down and round the corner, with half the foundations going down from
    kings that are already home."""
    return sol.Rules(
        sol.Stock(onto="r", turn=2),
        sol.Reserve(6, cards=6, face_down=False, layout=sol.Layout.FAN, start=sol.Start.ANY),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="r t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="r t",
        ),
        sol.Tableau(8, sol.Build.up_or_down(sol.SAME_SUIT, wrap=True), cards=1),
        DealLastCards(onto="t"),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
        shape="""
            s . . . . . f1-f8
            r1-r6v t1-t8
        """,
    )
