import sol_solitaire as sol


@sol.game("repair", family="FreeCell", variant_of="deep", skill="mostly skill")
def repair() -> sol.Rules:
    """Deep on ten piles, with four cells that start full."""
    return sol.Rules(
        sol.Cells(4, cards=1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=10, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
