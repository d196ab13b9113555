import sol_solitaire as sol


@sol.game(
    "acey-and-kingsley",
    title="Acey and Kingsley",
    family="Up and down",
    variant_of="aces-and-kings",
    inventor="Thomas Warfield",
    skill="balanced",
)
def acey_and_kingsley() -> sol.Rules:
    """Aces and Kings with its eight foundations already started."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(2, cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4,
            sol.Build.up(sol.ANY_SUIT),
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="w r t",
        ),
        sol.Foundations(
            4,
            sol.Build.down(sol.ANY_SUIT),
            start=sol.Rank.KING,
            laid_out=True,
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
