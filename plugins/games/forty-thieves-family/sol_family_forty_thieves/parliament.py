import sol_solitaire as sol


@sol.game("parliament", family="Forty Thieves", variant_of="congress", skill="balanced")
def parliament() -> sol.Rules:
    """Congress with the aces already home."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=1, refill="w s"),
        pack=sol.pack(2),
        shape="""
            s  t1< f1 f2 t5>
            wv t2< f3 f4 t6>
            .  t3< f5 f6 t7>
            .  t4< f7 f8 t8>
        """,
    )
