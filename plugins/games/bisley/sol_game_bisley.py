import sol_solitaire as sol
from sol_words_bisley import MergeOnto


@sol.game(
    "bisley",
    family="Up and down",
    skill="mostly skill",
    advice="Get the kings out early: each opens a second way home for its suit.",
)
def bisley() -> sol.Rules:
    """Build each suit up from its ace and down from its king until the two meet."""
    return sol.Rules(
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT), laid_out=True),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
        sol.Tableau(
            13, sol.Build.up_or_down(sol.SAME_SUIT), cards=[3] * 4 + [4] * 9, start=sol.Start.NEVER
        ),
        MergeOnto("f5 f6 f7 f8", onto="f1 f2 f3 f4"),
        shape="""
            f5-f8 . . . . . . . . .
            f1-f4 t5-t13
            t1-t4 . . . . . . . . .
        """,
    )
