import sol_solitaire as sol
from sol_family_fan.words import RefillPastAces, ShuffleIntoStock
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "intelligence",
    family="Fan",
    skill="mostly skill",
    advice="Empty every fan that you can before a redeal, since each brings three new cards.",
)
def intelligence() -> sol.Rules:
    """La Belle Lucie with two packs, built up or down, in which a fan that you empty is replaced
    from the stock."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(18, sol.Build.up_or_down(sol.SAME_SUIT), cards=3, start=sol.Start.NEVER),
        HomeAsDealt("t", only=sol.Rank.ACE, replaced=True),
        RefillPastAces("t", 3),
        ShuffleIntoStock("t", times=2),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            t1-t6>
            t7-t12>
            t13-t18>
        """,
    )
