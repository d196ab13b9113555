import sol_solitaire as sol


@sol.game(
    "free-fan", family="Fan", variant_of="fan", inventor="Gregg Seelhoff", skill="mostly skill"
)
def free_fan() -> sol.Rules:
    """Fan with two free cells."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            sol.Build.down(sol.SAME_SUIT),
            cards=[3] * 17 + [1],
            lift=sol.Lift.SUPERMOVE,
            start=sol.Rank.KING,
            layout=sol.Layout.SIDEWAYS,
        ),
        shape="""
            c1 c2 . f1-f4
            t1-t6
            t7-t12
            t13-t18
        """,
    )
