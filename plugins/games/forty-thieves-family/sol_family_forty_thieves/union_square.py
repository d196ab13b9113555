import sol_solitaire as sol
from sol_family_forty_thieves.words import UpAndBack
from sol_solitaire.vocabulary import KeepDirection, OnePerSuit


@sol.game(
    "union-square",
    aliases=["British Square"],
    family="Forty Thieves",
    skill="mostly skill",
    advice="For each suit keep one pile going down, for the way up, and one going up, for the way"
    " back.",
)
def union_square() -> sol.Rules:
    """Each foundation takes both packs' cards of a suit, up and then down, so every card has two
    turns."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, capacity=26),
        sol.Tableau(16, sol.Build.up_or_down(sol.SAME_SUIT), cards=1),
        UpAndBack("f"),
        OnePerSuit("f"),
        KeepDirection("t"),
        pack=sol.pack(2),
        shape="""
            s  t1-t4>   f1
            wv t5-t8>   f2
            .  t9-t12>  f3
            .  t13-t16> f4
        """,
    )
