import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "binary-star",
    aliases=["Black Holes"],
    family="Golf",
    variant_of="black-hole",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def binary_star() -> sol.Rules:
    """Black Hole with two packs and two foundations."""
    return sol.Rules(
        sol.Foundations(
            2, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), start=sol.Start.NEVER, capacity=None
        ),
        sol.Tableau(17, cards=6, start=sol.Start.NEVER),
        Starters("f", "KH AS"),
        pack=sol.pack(2),
        shape="""
            t1-t9
            f1 t10-t17 f2
        """,
    )
