import sol_solitaire as sol


@sol.game(
    "aces-and-kings",
    title="Aces and Kings",
    family="Up and down",
    inventor="Thomas Warfield",
    skill="balanced",
    advice="Move cards across between the two sets of foundations to make room for the reserves.",
)
def aces_and_kings() -> sol.Rules:
    """Work off two open reserves of thirteen onto foundations that go up from the aces and down
    from the kings, in any suit."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(2, cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4, sol.Build.up(sol.ANY_SUIT), lift=sol.Lift.TOP, crossing=True, start_sources="w r t"
        ),
        sol.Foundations(
            4,
            sol.Build.down(sol.ANY_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="w r t",
        ),
        sol.Tableau(4, cards=1, refill="s"),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            wv r1-r2v . . t1-t4
        """,
    )
