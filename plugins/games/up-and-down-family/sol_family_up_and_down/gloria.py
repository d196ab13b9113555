import sol_solitaire as sol


@sol.game("gloria", family="Up and down", variant_of="buffalo-bill", skill="mostly skill")
def gloria() -> sol.Rules:
    """Buffalo Bill with only two cells, but with eight foundations from each end, and all the kings
    already home."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(8, lift=sol.Lift.TOP, crossing=True, start_sources="c t"),
        sol.Foundations(
            8,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="c t",
        ),
        sol.Tableau(24, cards=4, start=sol.Start.NEVER),
        pack=sol.pack(2),
    )
