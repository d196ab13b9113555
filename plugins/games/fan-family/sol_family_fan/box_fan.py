import sol_solitaire as sol


@sol.game("box-fan", family="Fan", variant_of="ceiling-fan", skill="mostly skill")
def box_fan() -> sol.Rules:
    """Ceiling Fan with the aces already home."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(
            16,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=3,
            start=sol.Rank.KING,
            layout=sol.Layout.SIDEWAYS,
        ),
        shape="""
            t1-t4   f1
            t5-t8   f2
            t9-t12  f3
            t13-t16 f4
        """,
    )
