import sol_solitaire as sol


@sol.game(
    "black-hole",
    family="Golf",
    inventor="David Parlett",
    skill="mostly skill",
    advice="Count what is left of each rank: a card is stranded once both neighbours run out.",
)
def black_hole() -> sol.Rules:
    """Feed every card to one foundation, one rank up or down at a time."""
    return sol.Rules(
        sol.Foundations(
            1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), laid_out=sol.Suit.SPADES, capacity=52
        ),
        sol.Tableau(17, cards=3, start=sol.Start.NEVER),
        shape="""
                   t1-t6
            t7 t8 . f1 . t9 t10
                  t11-t17
        """,
    )
