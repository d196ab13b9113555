import sol_solitaire as sol


@sol.game("bisley-13", family="Baker's Dozen", variant_of="bisley", skill="mostly skill")
def bisley_13() -> sol.Rules:
    """Bisley in which the two foundations of a suit stay apart when they meet."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
        sol.Tableau(
            13, sol.Build.up_or_down(sol.SAME_SUIT), cards=[3] * 4 + [4] * 9, start=sol.Start.NEVER
        ),
    )
