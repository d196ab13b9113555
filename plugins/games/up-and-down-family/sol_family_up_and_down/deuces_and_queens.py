import sol_solitaire as sol


@sol.game(
    "deuces-and-queens",
    title="Deuces and Queens",
    family="Up and down",
    variant_of="aces-and-kings",
    inventor="Thomas Warfield",
    skill="balanced",
)
def deuces_and_queens() -> sol.Rules:
    """Aces and Kings from the twos and the queens, with a third reserve and piles that are built up
    or down."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(3, cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4,
            sol.Build.up(sol.ANY_SUIT, wrap=True),
            start=sol.Rank.TWO,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="w r t",
        ),
        sol.Foundations(
            4,
            sol.Build.down(sol.ANY_SUIT, wrap=True),
            start=sol.Rank.QUEEN,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="w r t",
        ),
        sol.Tableau(
            4,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            cards=1,
            start=sol.Start.NEVER,
            refill="s",
        ),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            wv r1-r3v . t1-t4
        """,
    )
