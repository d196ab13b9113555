import sol_solitaire as sol


@sol.game("double-bisley", family="Baker's Dozen", variant_of="bisley-13", skill="mostly skill")
def double_bisley() -> sol.Rules:
    """Bisley 13 with two packs on 24 piles."""
    return sol.Rules(
        sol.Foundations(8, laid_out=True),
        sol.Foundations(8, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING),
        sol.Tableau(24, sol.Build.up_or_down(sol.SAME_SUIT), cards=4, start=sol.Start.NEVER),
        pack=sol.pack(2),
    )
