import sol_solitaire as sol


@sol.game(
    "congress",
    aliases=["President's Cabinet"],
    family="Forty Thieves",
    variant_of="diplomat",
    skill="mostly skill",
    advice="A space takes the top of the waste, so open one when a card that you want to keep lies"
    " there.",
)
def congress() -> sol.Rules:
    """Diplomat from a single row, in which the spaces fill themselves."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=1, refill="w s"),
        pack=sol.pack(2),
        shape="""
            s  t1< f1 f2 t5>
            wv t2< f3 f4 t6>
            .  t3< f5 f6 t7>
            .  t4< f7 f8 t8>
        """,
    )
