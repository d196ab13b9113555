import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "little-billie",
    family="Up and down",
    variant_of="buffalo-bill",
    inventor="Mary Whitmore Jones",
    skill="mostly skill",
)
def little_billie() -> sol.Rules:
    """Buffalo Bill on 24 fans, with all eight cells full at the start."""
    return sol.Rules(
        sol.Cells(8, cards=1),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="c t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="c t",
        ),
        sol.Tableau(24, cards=4, start=sol.Start.NEVER),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
    )
