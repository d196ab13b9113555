import sol_solitaire as sol


@sol.game(
    "racing-aces",
    family="Up and down",
    variant_of="aces-and-kings",
    inventor="Thomas Warfield",
    skill="balanced",
)
def racing_aces() -> sol.Rules:
    """Aces and Kings with a third pack, which goes up from the sevens and down from the sixes."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(3, cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4,
            sol.Build.up(sol.ANY_SUIT),
            lift=sol.Lift.TOP,
            sources="w r t f5-f8 f13-f16",
            start_sources="w r t",
        ),
        sol.Foundations(
            4,
            sol.Build.down(sol.ANY_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            sources="w r t f1-f4 f9-f12",
            start_sources="w r t",
        ),
        sol.Foundations(
            4,
            sol.Build.up(sol.ANY_SUIT),
            start=sol.Rank.SEVEN,
            capacity=7,
            lift=sol.Lift.TOP,
            sources="w r t f5-f8 f13-f16",
            start_sources="w r t",
        ),
        sol.Foundations(
            4,
            sol.Build.down(sol.ANY_SUIT),
            start=sol.Rank.SIX,
            capacity=6,
            lift=sol.Lift.TOP,
            sources="w r t f1-f4 f9-f12",
            start_sources="w r t",
        ),
        sol.Tableau(6, cards=1, refill="s"),
        pack=sol.pack(3),
        shape="""
            s w . f1-f8
            . . . f9-f16
            r1-r3v . t1-t6 .
        """,
    )
