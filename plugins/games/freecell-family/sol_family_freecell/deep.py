import sol_solitaire as sol


@sol.game("deep", family="FreeCell", variant_of="double-freecell-traditional", skill="mostly skill")
def deep() -> sol.Rules:
    """Double FreeCell Traditional on eight piles of thirteen, with no limit on the runs that
    move."""
    return sol.Rules(
        sol.Cells(8),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=13, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
