import sol_solitaire as sol


@sol.game(
    "fortress",
    family="Castle",
    skill="mostly skill",
    advice="With a space you can turn a whole run round, so guard any that you get.",
)
def fortress() -> sol.Rules:
    """Ten open piles, built up or down in suit. It is all about winning a space."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.up_or_down(sol.SAME_SUIT), cards=[6] * 2 + [5] * 8),
        shape="""
            t1< .  t6>
            t2< f1 t7>
            t3< f2 t8>
            t4< f3 t9>
            t5< f4 t10>
        """,
    )
