import sol_solitaire as sol


@sol.game("big-cell", family="FreeCell", variant_of="triple-freecell", skill="mostly skill")
def big_cell() -> sol.Rules:
    """Triple FreeCell with only four cells, but with no limit on the runs that move."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(13, sol.Build.down(sol.ALTERNATING_COLOURS), cards=12, lift=sol.Lift.RUN),
        pack=sol.pack(3),
    )
